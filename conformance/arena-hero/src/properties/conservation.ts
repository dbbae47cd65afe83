import { groupBy, type Law, type Mismatch } from '@rulewright/spec';
import type { AnsweredWorld, Arena } from '@rulewright/spec-arena-hero';
import { cellKey, sameCell, smallFleet } from '@rulewright/spec-arena-hero/toolkit';
import { allOf, anything, maybe, moving, trading, twists } from '../generators/motifs/themes.js';
import { ordersIn } from '../generators/scenes/inputs.js';
import { scenes } from '../generators/scenes/scenes.js';
import { findingOf } from './twins.js';

/** Actions after which there may be fewer resources: they spend some, or destroy what holds them. */
const SINKS = ['SPAWN', 'REPAIR_SHIELD', 'HEAL', 'SELF_DESTRUCT', 'SWEEP', 'SHOOT'];

/** The resources in some players' stores and Workers, and in all piles. */
function wealth(world: Omit<AnsweredWorld, 'tick'>, players: ReadonlySet<string>): number {
  const amounts = [
    ...(world.players ?? []).map(({ id, resources }) => players.has(id) && resources),
    ...(world.objects ?? []).map(
      (one) => players.has(one.owner_id) && one.unit_type === 'WORKER' && one.cargo,
    ),
    ...(world.piles ?? []).map(({ amount }) => amount),
  ];
  return amounts.reduce<number>((sum, amount) => sum + Number(amount ?? 0), 0);
}

export const conservation: Law<Arena> = {
  id: 'law.conservation',
  text: () =>
    'Resources come only from natural points and starting kits, and go only by being spent or ' +
    'destroyed. Everything else merely moves them.',
  needs: ['economy'],
  weight: 1,
  inputs: scenes(allOf(trading, maybe(0.5, trading), twists), 0),
  check([run], { parameters: p }) {
    if (!run) return 'idle';
    const { world } = run.input;
    const orders = ordersIn(run.input);
    const old = new Set(world.objects.map(({ id }) => id));
    const survivors = new Set(
      run.answer.world.objects?.filter(({ id }) => old.has(id)).map(({ owner_id }) => owner_id),
    );
    const onPoint = (id: string): boolean =>
      world.objects.some(
        (one) => one.id === id && world.resources.some((cell) => sameCell(cell, one.position)),
      );
    const harvests = orders.filter(
      ({ actor, action }) => action.type === 'HARVEST' && onPoint(actor),
    ).length;
    const before = wealth(world, new Set(world.players.map(({ id }) => id)));
    const most = before + harvests * Math.max(p.harvestYield, p.beaconHarvestYield);
    const drained =
      world.objects.length > smallFleet(p) ||
      orders.some(({ action }) => SINKS.includes(String(action.type)));
    const least = drained ? 0 : before;
    const actual = wealth(run.answer.world, survivors);
    if (before + harvests === 0) return 'idle';
    const expected = least === most ? most : `${least} to ${most}`;
    return findingOf(
      actual < least || actual > most
        ? [{ subject: 'world', field: 'resources in all', expected, actual }]
        : [],
    );
  },
};

export const cellCapacity: Law<Arena> = {
  id: 'law.cell-capacity',
  text: (p) =>
    `After a Tick no cell holds more than ${p.cellCapacity} object${p.cellCapacity === 1 ? '' : 's'}, or objects of two owners.`,
  needs: [['movement', 'economy', 'respawn']],
  weight: 1,
  inputs: scenes((scene) => (scene.has('movement') ? allOf(moving, twists) : anything)(scene), 0),
  check([run], { parameters, features }) {
    const objects = run?.answer.world.objects ?? [];
    const old = new Set(run?.input.world.objects.map(({ id }) => id));
    const survivors = new Set(
      objects.filter(({ id }) => old.has(id)).map(({ owner_id }) => owner_id),
    );
    const judged = objects.filter(
      ({ owner_id }) => features.has('respawn') || survivors.has(owner_id),
    );
    if (judged.length < 2) return 'idle';
    const crowded = [...groupBy(judged, ({ position }) => cellKey(position))].filter(
      ([, mates]) =>
        mates.length > parameters.cellCapacity ||
        new Set(mates.map(({ owner_id }) => owner_id)).size > 1,
    );
    const expected = `at most ${parameters.cellCapacity}, of one owner`;
    return findingOf(
      crowded.map(([subject, mates]): Mismatch => ({
        subject,
        field: 'objects',
        expected,
        actual: mates.map(({ id }) => id),
      })),
    );
  },
};
