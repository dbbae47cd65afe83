import { isRecord } from '@rulewright/spec';
import type { Declared } from '../messages/index.js';
import type { ArenaClaims } from '../shapes.js';
import { isUnclaimed } from './events/kinds.js';

type Owners = Readonly<Record<string, string>>;

/** The feature that each part of an answer belongs to, if it belongs to one alone. */
const OUTPUT: Owners = { events: 'events', views: 'views', receipts: 'plans' };
const WORLD: Owners = { resources: 'economy', piles: 'economy', beacon: 'beacon' };
const PLAYER: Owners = { resources: 'economy', respawn_at_tick: 'respawn' };
const OBJECT: Owners = {
  cargo: 'economy',
  move_direction: 'migration',
  move_progress: 'migration',
};

const OWNING = [OUTPUT, WORLD, PLAYER, OBJECT].flatMap((owners) => Object.values(owners));

/** An answer without the parts of the features that are not under test, and without unclaimed events. */
export function relevant(answer: unknown, { features, declared }: ArenaClaims): unknown {
  const without = (value: unknown, owners: Owners): unknown => {
    if (!isRecord(value)) return value;
    const kept = { ...value };
    for (const field in owners) {
      if (field in kept && !features.has(owners[field] ?? '')) kept[field] = undefined;
    }
    return kept;
  };
  if (!declared.eventTypes && OWNING.every((one) => features.has(one))) return answer;
  const each = (list: unknown, owners: Owners): unknown =>
    Array.isArray(list) ? list.map((item) => without(item, owners)) : list;

  const output = without(answer, OUTPUT);
  if (!isRecord(output) || !isRecord(output.world)) return output;
  const { players, objects } = output.world;
  const world = { ...output.world, players: each(players, PLAYER), objects: each(objects, OBJECT) };
  const events = declared.eventTypes && { events: claimedEvents(output.events, declared) };
  return { ...output, world: without(world, WORLD), ...events };
}

function claimedEvents(byPlayer: unknown, declared: Declared): unknown {
  if (!isRecord(byPlayer)) return byPlayer;
  const kept = (events: unknown): unknown =>
    Array.isArray(events) ? events.filter((event) => !isUnclaimed(event, declared)) : events;
  return Object.fromEntries(Object.entries(byPlayer).map(([id, events]) => [id, kept(events)]));
}
