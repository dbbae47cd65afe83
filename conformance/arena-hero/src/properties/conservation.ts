import type { Law } from '@rulewright/spec';
import type { AnsweredWorld, Arena } from '@rulewright/spec-arena-hero';
import { sameCell, smallFleet } from '@rulewright/spec-arena-hero/toolkit';
import { allOf, maybe, trading, twists } from '../generators/motifs/themes.js';
import { ordersIn } from '../generators/scenes/inputs.js';
import { scenes } from '../generators/scenes/scenes.js';
import { findingOf } from './checks/findings.js';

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
  title: 'Resources are conserved',
  text: () =>
    'Resources come only from natural points and starting kits, and go only by being spent or ' +
    'destroyed. Everything else merely moves them.',
  needs: ['economy'],
  weight: 1,
  inputs: scenes(allOf(trading, maybe(0.5, trading), twists), 0),
  check([run], { parameters: p, edition }) {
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
      edition.uses(run.input, p).includes('upgrade') ||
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
