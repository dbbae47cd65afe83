import { parameters01, parameters014, type Cell } from '@rulewright/spec-arena-hero/messages';
import { describe, expect, it } from 'vitest';
import { createEngine } from '../index.js';
import { blue, core, id, red, scene, unit } from '../scene.fixture.js';

describe('views', () => {
  it.each<[Cell, Cell, boolean]>([
    [[0, 5], [9, 9], true],
    [[3, 3], [9, 9], false],
    [[2, 0], [1, 0], false],
    [[-1, -1], [0, -1], false],
    [[2, 1], [1, 1], false],
    [[2, 1], [0, 1], true],
    [[3, 1], [1, 1], false],
  ])('from the origin, %j with an obstacle at %j is seen: %s', (cell, obstacle, seen) => {
    const input = scene([core(red, [0, 0]), unit(10, blue, cell)], { obstacles: [obstacle] });
    const objects = createEngine(parameters01)(input).views?.[id(red)]?.objects;
    expect(objects?.some((each) => each.kind === 'UNIT')).toBe(seen);
  });

  it('lists terrain, own entities and enemies, and keeps the rest private', () => {
    const blues = [unit(10, blue, [8, 0], undefined, { cargo: 1 }), core(blue, [8, 0])];
    const input = scene([...blues, unit(11, red, [7, 0]), core(red, [7, 0])], {
      resources: [[7, 1]],
    });
    const worker = { kind: 'UNIT', hp: 2, unit_type: 'WORKER' };
    const base = { kind: 'CORE', hp: 5, shield: 5, state: 'NORMAL' };
    expect(createEngine(parameters014)(input).views?.[id(red)]).toStrictEqual({
      status: 'ACTIVE',
      resources: 0,
      population: 1,
      champion_beacon: { position: [0, 0] },
      objects: [
        { kind: 'RESOURCE', positions: [[7, 1]] },
        { ...base, id: id(1), controlled: true, position: [7, 0], owner_username: 'p901' },
        { ...worker, id: id(11), controlled: true, position: [7, 0], cargo: 0 },
        { ...base, id: id(2), controlled: false, position: [8, 0], owner_username: 'p902' },
        { ...worker, id: id(10), controlled: false, position: [8, 0] },
      ],
    });
  });
});
