import { canonical, type Exchange, isRecord, type Law, type Referee, same } from '@rulewright/spec';
import type { Arena, EventBody } from '@rulewright/spec-arena-hero';
import {
  cellKey,
  isEventType,
  isJudged,
  withSortedNames,
} from '@rulewright/spec-arena-hero/toolkit';
import { skirmish } from '../motifs/combat.js';
import { spender } from '../motifs/economy.js';
import { fullChunk, waitingPlayers } from '../motifs/terrain.js';
import { allOf, anyOf, anything, given } from '../motifs/themes.js';
import { compose } from '../scenes/compose.js';
import { copyOf } from '../scenes/inputs.js';
import { scenes } from '../scenes/scenes.js';
import { contrast, findingOf } from './twins.js';

/** All of an answer that is judged, by subject, without event ids and orders that mean nothing. */
function essence({ input, answer }: Exchange<Arena>, referee: Referee<Arena>): Map<string, object> {
  const { world, events = {}, views = {}, receipts = [] } = answer;
  const known = new Set(input.world.objects.map(({ id }) => id));
  const survivors = new Set(
    world.objects?.filter(({ id }) => known.has(id)).map(({ owner_id }) => owner_id),
  );
  const judged = (player: string): boolean =>
    referee.features.has('respawn') || survivors.has(player);
  const everyone = input.world.players.every(({ id }) => judged(id));
  const facts = new Map<string, object>();

  for (const one of world.objects?.filter(({ owner_id }) => judged(owner_id)) ?? []) {
    const { id, position, hp, move_direction, move_progress } = one;
    const own =
      one.kind === 'CORE'
        ? { shield: one.shield }
        : { cargo: one.unit_type === 'WORKER' && one.cargo };
    facts.set(id, { exists: true, position, hp, move_direction, move_progress, ...own });
  }
  for (const { id } of input.world.players) {
    const { resources, respawn_at_tick } =
      (judged(id) && world.players?.find((one) => one.id === id)) || {};
    const told = (events[id] ?? [])
      .filter((event) => !isEventType(event.event_type) || isJudged(event as EventBody, referee))
      .map((event) => ({ ...withSortedNames(event as EventBody), event_id: undefined }))
      .sort((a, b) => (canonical(a) < canonical(b) ? -1 : 1));
    facts.set(id, {
      resources,
      respawn_at_tick,
      events: told,
      view: everyone && isRecord(views[id]) && views[id],
    });
  }
  return facts.set('world', {
    tick: world.tick,
    points: world.resources?.map(cellKey).sort(),
    piles: world.piles?.map(({ position, amount }) => `${amount} at ${cellKey(position)}`).sort(),
    beacon: world.beacon && [world.beacon.position, world.beacon.carrier_id],
    receipts: receipts.map(({ accepted, error, details }) => [
      accepted,
      error,
      details?.map((one) => [one.unit_id, one.reason]),
    ]),
  });
}

export const determinism: Law<Arena> = {
  id: 'law.determinism',
  text: () =>
    'The same input always gets the same answer, whatever was asked before it. Only event ids and ' +
    'the order of lists may vary.',
  weight: 3,
  // Where an engine is free to choose, it is most tempted to roll dice.
  inputs: scenes(
    anyOf(
      anything,
      anything,
      allOf(waitingPlayers, spender, given('combat', skirmish)),
      given('refill', fullChunk),
    ),
  ),

  /** Between the two comes another scene, or the same cast with no orders. */
  related(input, dice, referee) {
    const between = dice.chance(0.5)
      ? compose(anything, dice, referee)
      : { ...copyOf(input), plans: [] };
    return [between, input];
  },

  check(runs, referee) {
    const last = runs.at(-1);
    const earlier = runs.slice(0, -1).filter(({ input }) => same(input, last?.input));
    if (!last || earlier.length === 0) return 'idle';
    const later = essence(last, referee);
    for (const run of earlier) {
      const first = essence(run, referee);
      const subjects = new Set([...first.keys(), ...later.keys()]);
      const mismatches = [...subjects].flatMap((id) =>
        contrast(id, first.get(id) ?? {}, later.get(id) ?? {}),
      );
      if (mismatches.length > 0) return findingOf(mismatches);
    }
    return 'held';
  },
};
