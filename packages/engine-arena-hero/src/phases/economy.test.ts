import { parameters01, parameters014, type Cell } from '@rulewright/spec-arena-hero/messages';
import { describe, expect, it } from 'vitest';
import { createEngine } from '../index.js';
import { core, entity, event, fleet, funds, id } from '../scene.fixture.js';
import { outcomes, red, scene, unit } from '../scene.fixture.js';

const early = createEngine(parameters01);
const late = createEngine(parameters014);
const harvester = (n: number, at: Cell) => unit(n, red, at, { type: 'HARVEST' });

describe('the economy', () => {
  it('serves two Workers from an endless point, and one from a finite one', () => {
    const input = scene([harvester(11, [1, 1]), harvester(10, [1, 1])], { resources: [[1, 1]] });
    expect(outcomes(early(input), 10, 11)).toEqual(['HARVEST_SUCCEEDED', 'HARVEST_SUCCEEDED']);
    expect(outcomes(late(input), 10, 11)).toEqual(['HARVEST_SUCCEEDED', 'RESOURCE_DEPLETED']);
    expect(late(input).world.resources).toEqual([]);
  });

  it('takes from a pile before its point, doubly once the Beacon is picked up', () => {
    const actors = [harvester(10, [1, 1]), core(red, [0, 0], { type: 'PICKUP_BEACON' })];
    const piles = [{ position: [1, 1] as Cell, amount: 3 }];
    const output = late(scene(actors, { resources: [[1, 1]], piles }));
    expect(entity(output, 10)).toMatchObject({ cargo: 2 });
    expect(output.world).toMatchObject({ resources: [[1, 1]], piles: [{ amount: 1 }] });
  });

  it('deposits only what fits', () => {
    const worker = unit(10, red, [0, 0], { type: 'DEPOSIT' }, { cargo: 2 });
    const output = late(scene([core(red, [0, 0]), worker], { funds: 9 }));
    const values = { amount: 1, capacity: 10, remaining: 1 };
    expect(event(output, red, 'DEPOSIT_SUCCEEDED')?.values).toEqual(values);
  });

  it('drops cargo and Beacon, and trims storage and shield, when a carrier self-destructs', () => {
    const carrier = unit(10, red, [1, 1], { type: 'SELF_DESTRUCT' }, { cargo: 2 });
    const others = [core(red, [0, 0], undefined, { shield: 9 }), ...fleet(red, 2)];
    const actors = [carrier, unit(11, red, [1, 1], { type: 'PICKUP_BEACON' }), ...others];
    const beacon = { position: [1, 1] as Cell, carrier_id: id(10) };
    const output = late(scene(actors, { funds: 20, beacon }));
    expect(output.world.beacon).toEqual({ position: [1, 1] });
    expect(output.world.piles).toEqual([{ position: [1, 1], amount: 2 }]);
    expect(entity(output, 1)).toMatchObject({ shield: 5 });
    expect(funds(output, red)).toBe(15);
  });

  it('deals unpaid upkeep to the Core', () => {
    const output = early(scene(fleet(red, 40), { funds: 1 }));
    expect(event(output, red, 'UPKEEP_PAID')?.values).toEqual({ due: 3, paid: 1, deficit: 2 });
    expect(entity(output, 1)).toMatchObject({ hp: 5, shield: 3 });
  });

  it.each([
    [19, 5],
    [20, 7],
    [24, 7],
    [25, 8],
    [100, 433],
  ])('prices a Worker after %i others at %i', (population, required) => {
    const spawner = core(red, [0, 0], { type: 'SPAWN', unit_type: 'WORKER' });
    const output = late(scene([spawner, ...fleet(red, population)]));
    expect(event(output, red, 'CORE_SPAWN_FAILED')?.values).toEqual({ required });
  });

  it('heals a Unit before its Core', () => {
    const vanguard = unit(10, red, [0, 0], { type: 'HEAL' }, { unit_type: 'VANGUARD', hp: 1 });
    const hurt = core(red, [0, 0], { type: 'HEAL' }, { hp: 1 });
    const output = late(scene([vanguard, hurt], { funds: 4 }));
    expect([entity(output, 10)?.hp, entity(output, 1)?.hp, funds(output, red)]).toEqual([4, 2, 0]);
  });

  it.each([
    [3, 2],
    [4, 16 + 14],
  ])('leaves, after Tick %i, %i points in chunks of rings 0 and 1', (tick, points) => {
    const resources: Cell[] = [
      [-32, -1],
      [32, 0],
    ];
    expect(late(scene([], { tick, resources })).world.resources).toHaveLength(points);
  });
});
