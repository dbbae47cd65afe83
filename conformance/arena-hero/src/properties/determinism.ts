import {
  canonical,
  copyOf,
  type Determinism,
  type Exchange,
  factsOf,
  isRecord,
  type Referee,
} from '@rulewright/spec';
import type { Arena, EventBody, Input } from '@rulewright/spec-arena-hero';
import {
  cellKey,
  DIRECTIONS,
  isEventType,
  isJudged,
  neighbour,
} from '@rulewright/spec-arena-hero/toolkit';
import { downfall, skirmish } from '../generators/motifs/combat.js';
import { recruiter } from '../generators/motifs/economy.js';
import { fullChunk, waitingPlayers } from '../generators/motifs/terrain.js';
import { allOf, anyOf, anything, given } from '../generators/motifs/themes.js';
import { compose } from '../generators/scenes/compose.js';
import { cellsIn } from '../generators/scenes/inputs.js';
import { scenes } from '../generators/scenes/scenes.js';
import { isValid } from '../generators/scenes/validity.js';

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
      .map((event) => ({ ...event, event_id: undefined }))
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

/** The same world, with an obstacle on each bare cell beside an object. */
function walledIn(input: Input): Input {
  const { world } = input;
  const taken = new Set([...cellsIn(input), world.beacon.position].map(cellKey));
  const beside = world.objects.flatMap(({ position }) =>
    DIRECTIONS.map((direction) => neighbour(position, direction)),
  );
  const walls = new Map(beside.map((cell) => [cellKey(cell), cell]));
  const added = [...walls].flatMap(([key, cell]) => (taken.has(key) ? [] : [cell]));
  return { ...input, world: { ...world, obstacles: [...world.obstacles, ...added] } };
}

export const determinism: Determinism<Arena> = {
  except: "event ids, and the order of events and of the world's lists",
  weight: 3,
  // Where an engine is free to choose, it is most tempted to roll dice.
  inputs: scenes(
    anyOf(
      anything,
      anything,
      allOf(waitingPlayers, recruiter, given('combat', skirmish)),
      given('refill', fullChunk),
      given('combat', downfall),
    ),
  ),

  /** Another scene, or the same cast with no orders, mostly walled in. */
  between(input, dice, referee) {
    if (dice.chance(0.35)) return compose(anything, dice, referee);
    const idle = { ...copyOf(input), plans: [] };
    const walled = dice.chance(0.7) && walledIn(idle);
    return walled && isValid(walled, referee) ? walled : idle;
  },
  facts: (run, referee) => [...essence(run, referee)].flatMap((entry) => factsOf(...entry)),
};
