import { parameters01, parameters014, type Cell } from '@rulewright/spec-arena-hero/messages';
import { describe, expect, it } from 'vitest';
import { createEngine } from '../index.js';
import { blue, core, entity, event, funds, green, id } from '../scene.fixture.js';
import { outcomes, red, scene, unit } from '../scene.fixture.js';

const early = createEngine(parameters01);
const late = createEngine(parameters014);
const shoot = (n: number, owner: number, at: Cell, expected_cell: Cell, target?: number) =>
  unit(n, owner, at, { type: 'SHOOT', expected_cell, ...(target && { target_id: id(target) }) });
const sweepRight = { type: 'SWEEP', direction: 'RIGHT' } as const;
const frail = { hp: 1, shield: 0 };

describe('combat', () => {
  it.each<[Cell, string, string]>([
    [[3, 0], 'SHOT_HIT', 'SHOT_HIT'],
    [[4, 0], 'SHOT_MISSED', 'SHOT_MISSED'],
    [[-3, 3], 'SHOT_MISSED', 'SHOT_HIT'],
    [[2, 1], 'SHOT_MISSED', 'SHOT_MISSED'],
    [[0, 2], 'SHOT_MISSED', 'SHOT_HIT'],
    [[0, -2], 'SHOT_MISSED', 'SHOT_MISSED'],
  ])('judges a shot at %j, with a friend below and an obstacle above', (cell, before, after) => {
    const actors = [shoot(10, red, [0, 0], cell, 11), unit(11, blue, cell), unit(12, red, [0, 1])];
    const input = scene(actors, { obstacles: [[0, -1]] });
    expect([...outcomes(early(input), 10), ...outcomes(late(input), 10)]).toEqual([before, after]);
  });

  it('aims a cell shot at the lowest HP', () => {
    const targets = [unit(11, blue, [1, 0]), unit(12, blue, [1, 0], undefined, { hp: 1 })];
    const output = late(scene([shoot(10, red, [0, 0], [1, 0]), ...targets]));
    expect([entity(output, 11)?.hp, entity(output, 12)]).toEqual([2, undefined]);
  });

  it('takes shield before HP', () => {
    const attackers = [unit(10, red, [0, 0], sweepRight), unit(11, red, [0, 0], sweepRight)];
    const output = early(scene([...attackers, core(blue, [1, 0], undefined, { shield: 1 })]));
    expect(entity(output, 2)).toMatchObject({ hp: 4, shield: 0 });
  });

  it('lets a doomed fleet fire, then removes it and sets its owner waiting', () => {
    const blues = [core(blue, [1, 0], undefined, frail), shoot(11, blue, [0, 2], [0, 0], 10)];
    const output = early(scene([unit(10, red, [0, 0], sweepRight), ...blues], { funds: 7 }));
    expect([entity(output, 10)?.hp, entity(output, 11)]).toEqual([3, undefined]);
    expect(output.world.players[1]).toMatchObject({ resources: 0, respawn_at_tick: 21 });
    expect(event(output, blue, 'CORE_DESTROYED')?.values).toEqual({ destroyed_by: ['p901'] });
  });

  it('gives the player who dealt the most damage as much loot as fits', () => {
    const greens = [unit(11, green, [0, 0], sweepRight), unit(12, green, [0, 0], sweepRight)];
    const others = [shoot(10, red, [3, 0], [1, 0]), core(blue, [1, 0], undefined, frail)];
    const output = late(scene([...greens, ...others], { funds: 7 }));
    const values = { amount: 3, available: 7, destroyed: 4, capacity: 10 };
    expect(event(output, green, 'CORE_RESOURCES_CAPTURED')?.values).toEqual(values);
    expect([funds(output, red), funds(output, blue), funds(output, green)]).toEqual([7, 5, 10]);
  });

  it('lets a repair absorb the same Tick’s blow only where it comes first', () => {
    const target = core(blue, [1, 0], { type: 'REPAIR_SHIELD' }, { shield: 0 });
    const input = scene([unit(10, red, [0, 0], sweepRight), target], { funds: 1 });
    expect(entity(early(input), 2)).toMatchObject({ hp: 5, shield: 0 });
    expect(entity(late(input), 2)).toMatchObject({ hp: 4, shield: 1 });
  });
});
