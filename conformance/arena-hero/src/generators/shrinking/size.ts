import { isRecord } from '@rulewright/spec';
import type { Cell, Input } from '@rulewright/spec-arena-hero';
import { cellKey } from '@rulewright/spec-arena-hero/toolkit';
import { cornersOf, ordersIn } from '../scenes/inputs.js';
import { cellsInPlay, isSidelined } from './idle-beacon.js';

const magnitude = (value: number): number => Math.log2(1 + Math.abs(value)) + (value < 0 ? 1 : 0);

const sum = <T>(items: readonly T[], cost: (item: T) => number): number =>
  items.reduce((total, item) => total + cost(item), 0);

/**
 * How hard an input is to take in. Objects count most, then whatever else is there or happens, then
 * numbers. The simplest object is a sturdy one without a shield, since fewest rules apply to it.
 */
export function size(input: Input): number {
  const { world, plans } = input;
  const { beacon, players, objects } = world;
  const beaconInPlay = !isSidelined(world);
  const cells = cellsInPlay(input);
  const [corner] = cornersOf(cells);
  const spread = (cell: Cell): number =>
    magnitude(cell[0] - corner[0]) + magnitude(cell[1] - corner[1]);

  const things =
    world.resources.length +
    world.obstacles.length * 1.1 +
    world.piles.length * 1.2 +
    (beacon.carrier_id ? 3 : Number(beaconInPlay) * 1.5) +
    sum(players, ({ respawn_at_tick }) => (respawn_at_tick === undefined ? 0 : 5)) +
    sum(plans, ({ source }) => (source === 'AGENT' ? 1 : 1.5)) +
    sum(ordersIn(input), ({ action }) => (action.type === 'WAIT' ? 1 : action.target_id ? 2 : 2.1));
  // Objects on one cell, and moves toward one, bring more rules into play.
  const meetings = cells.length - new Set(cells.map(cellKey)).size;
  const numbers =
    2 * meetings +
    sum(
      objects,
      (one) =>
        (one.kind === 'CORE' ? one.shield + (one.move_progress ?? 0) : (one.cargo ?? 0)) - one.hp,
    ) +
    sum(
      players,
      ({ resources, respawn_at_tick = world.tick }) =>
        magnitude(resources) + magnitude(respawn_at_tick - world.tick),
    ) +
    sum(world.piles, ({ amount }) => magnitude(amount)) +
    sum(ordersIn(input), ({ action }) => Object.keys(action).length) +
    sum(
      plans,
      ({ plan }) =>
        Object.keys(plan ?? {}).length + (isRecord(plan) && plan.tick === world.tick ? 0 : 2),
    );
  const places =
    sum(cells, spread) + magnitude(corner[0]) + magnitude(corner[1]) + magnitude(world.tick);
  // A migration brings in a feature of its own, so a Unit that moves in its place is the plainer scene.
  const migrating = objects.filter((one) => one.kind === 'CORE' && one.move_direction);
  return (objects.length + 1.1 * migrating.length) * 1e7 + things * 1e4 + numbers * 50 + places;
}
