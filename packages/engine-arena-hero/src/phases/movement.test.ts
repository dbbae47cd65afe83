import { parameters014, type Cell, type Direction } from '@rulewright/spec-arena-hero/messages';
import { describe, expect, it } from 'vitest';
import { createEngine } from '../index.js';
import { blue, core, entity, id, outcomes, red, scene, unit } from '../scene.fixture.js';

const run = createEngine(parameters014);
const go = (n: number, owner: number, at: Cell, direction: Direction) =>
  unit(n, owner, at, { type: 'MOVE', direction });
const moved = 'UNIT_MOVE_SUCCEEDED';

describe('movement', () => {
  it('fails all rivals for a cell, and those who needed their places', () => {
    const actors = [go(10, red, [0, 0], 'RIGHT'), go(11, blue, [2, 0], 'LEFT')];
    expect(outcomes(run(scene([...actors, go(12, red, [3, 0], 'LEFT')])), 10, 11, 12)).toEqual([
      'MOVE_CONTESTED',
      'MOVE_CONTESTED',
      'MOVE_DESTINATION_OCCUPIED',
    ]);
  });

  it.each([
    [red, moved],
    [blue, 'MOVE_SWAP_BLOCKED'],
  ])('lets only friends swap (owner %i)', (owner, outcome) => {
    const output = run(scene([go(10, red, [0, 0], 'RIGHT'), go(11, owner, [1, 0], 'LEFT')]));
    expect(outcomes(output, 10, 11)).toEqual([outcome, outcome]);
  });

  it('turns a cycle of enemies', () => {
    const top = [go(10, red, [0, 0], 'RIGHT'), go(11, blue, [1, 0], 'DOWN')];
    const bottom = [go(12, red, [1, 1], 'LEFT'), go(13, blue, [0, 1], 'UP')];
    expect(outcomes(run(scene([...top, ...bottom])), 10, 11, 12, 13)).toEqual(Array(4).fill(moved));
  });

  it('gives the last slot to the lowest id', () => {
    const actors = [go(12, red, [0, 0], 'RIGHT'), go(11, red, [2, 0], 'LEFT')];
    const output = run(scene([...actors, unit(10, red, [1, 0])]));
    expect(outcomes(output, 11, 12)).toEqual([moved, 'CELL_UNIT_LIMIT']);
  });

  it('passes a failure back along a chain too long for the call stack', () => {
    const chain = Array.from({ length: 20_000 }, (_, x) =>
      go(1000 + x, x % 2 ? red : blue, [x, 50], 'RIGHT'),
    );
    const output = run(scene(chain, { obstacles: [[20_000, 50]] }));
    expect(outcomes(output, 1000, 20_999)).toEqual([
      'MOVE_DESTINATION_OCCUPIED',
      'MOVE_BLOCKED_TERRAIN',
    ]);
  });

  it('reaches the last safe integer and goes no further', () => {
    const edge = Number.MAX_SAFE_INTEGER;
    const actors = [go(10, red, [edge - 1, -edge], 'RIGHT'), go(11, red, [edge, 0], 'RIGHT')];
    const output = run(scene(actors));
    expect(entity(output, 10)?.position).toEqual([edge, -edge]);
    expect(outcomes(output, 11)).toEqual(['MOVE_OUT_OF_BOUNDS']);
  });
});

describe('migration', () => {
  const start = core(red, [0, 0], { type: 'START_MOVE', direction: 'DOWN' });
  const due = { move_direction: 'DOWN', move_progress: 3 } as const;

  it.each([1, 2, 4])('moves a Core and its Beacon in the last of %i Ticks', (migrationTicks) => {
    const engine = createEngine({ ...parameters014, migrationTicks });
    let output = engine(scene([start], { beacon: { position: [0, 0], carrier_id: id(1) } }));
    for (let move_progress = 1; move_progress < migrationTicks; move_progress++) {
      expect(entity(output, 1)).toMatchObject({ position: [0, 0], move_progress });
      output = engine({ world: { obstacles: [], ...output.world }, plans: [] });
    }
    expect(entity(output, 1)).not.toHaveProperty('move_progress');
    expect([entity(output, 1)?.position, output.world.beacon.position]).toEqual([
      [0, 1],
      [0, 1],
    ]);
  });

  it('keeps a Core off a resource', () => {
    const output = run(scene([start], { resources: [[0, 1]] }));
    expect(outcomes(output, 1)).toEqual(['CORE_DESTINATION_TERRAIN_BLOCKED']);
  });

  it('can be cancelled in its last Tick', () => {
    const output = run(scene([core(red, [0, 0], { type: 'CANCEL_MOVE' }, due)]));
    expect(entity(output, 1)?.position).toEqual([0, 0]);
  });

  it('refuses an action and a deposit in the Tick of arrival', () => {
    const worker = unit(10, red, [0, 1], { type: 'DEPOSIT' }, { cargo: 1 });
    const output = run(scene([core(red, [0, 0], { type: 'REPAIR_SHIELD' }, due), worker]));
    expect(outcomes(output, 1, 10)).toEqual(['CORE_ALREADY_MOVING', 'CORE_MOVING']);
  });
});
