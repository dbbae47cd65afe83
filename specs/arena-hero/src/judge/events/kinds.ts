import { recordOf, unmetNeeds } from '@rulewright/spec';
import type { Declared, EventBody, EventType } from '../../messages/index.js';
import type { ArenaParameters } from '../../parameters.js';
import { claimsType } from '../../rules/events/claimed.js';
import * as clauses from '../../rules/events/clauses.js';
import { ACTOR, type EventClause, type EventForm } from '../../rules/events/forms.js';
import type { ArenaClaims, ArenaRules } from '../../shapes.js';
import { added } from '../../state/added.js';

/** How events of one type are judged. */
export interface EventKind {
  /** Its needs are the features with which they are judged. */
  clause: EventClause;
  /** Events with one topic and one subject report the same thing. */
  topic: string;
  /** The field that names the object concerned. */
  subject: 'actor_id' | 'target_id' | undefined;
}

/** An object takes one action in a Tick, so the results of all actions share a topic. */
export const ACTION = 'action';

const action = (clause: EventClause): EventKind => ({ clause, topic: ACTION, subject: 'actor_id' });
const byActor = (clause: EventClause, topic: string): EventKind => ({
  clause,
  topic,
  subject: 'actor_id',
});
const byTarget = (clause: EventClause, topic: string): EventKind => ({
  clause,
  topic,
  subject: 'target_id',
});
const respawn: EventKind = { clause: clauses.respawnEvents, topic: 'respawn', subject: undefined };

const KINDS: Record<EventType, EventKind> = {
  SWEEP_RESOLVED: action(clauses.sweepEvent),
  SHOT_HIT: action(clauses.shotHitEvent),
  SHOT_MISSED: action(clauses.shotMissedEvent),
  UNIT_DAMAGED: byTarget(clauses.unitDamagedEvent, 'damage'),
  CORE_DAMAGED: byTarget(clauses.coreDamagedEvent, 'damage'),
  CORE_DESTROYED: byTarget(clauses.coreDestroyedEvent, 'destruction'),
  DESTRUCTION_PARTICIPATION: byTarget(clauses.participationEvent, 'participation'),
  UNIT_MOVE_SUCCEEDED: action(clauses.unitMoveEvents),
  UNIT_MOVE_FAILED: action(clauses.unitMoveEvents),
  CORE_MOVE_STARTED: action(clauses.migrationStartEvents),
  CORE_MOVE_START_FAILED: action(clauses.migrationStartEvents),
  CORE_MOVE_PROGRESS: byActor(clauses.migrationProgressEvent, 'progress'),
  CORE_MOVE_SUCCEEDED: byActor(clauses.migrationEndEvents, 'arrival'),
  CORE_MOVE_FAILED: byActor(clauses.migrationEndEvents, 'arrival'),
  CORE_MOVE_CANCELLED: action(clauses.migrationCancelEvent),
  CORE_ACTION_FAILED: action(clauses.coreActionFailedEvent),
  BEACON_PICKED_UP: action(clauses.beaconPickupEvents),
  BEACON_PICKUP_FAILED: action(clauses.beaconPickupEvents),
  BEACON_DROPPED: action(clauses.beaconDropEvents),
  BEACON_DROP_FAILED: action(clauses.beaconDropEvents),
  BEACON_DROPPED_ON_DEATH: byActor(clauses.beaconLostEvent, 'beacon'),
  HARVEST_SUCCEEDED: action(clauses.harvestEvents),
  HARVEST_FAILED: action(clauses.harvestEvents),
  BEACON_HARVEST_BONUS: byActor(clauses.harvestBonusEvent, 'bonus'),
  DEPOSIT_SUCCEEDED: action(clauses.depositEvents),
  DEPOSIT_FAILED: action(clauses.depositEvents),
  UPKEEP_PAID: byActor(clauses.upkeepEvents, 'upkeep'),
  UNIT_SELF_DESTRUCTED: byActor(clauses.selfDestructEvents, 'self-destruct'),
  WORKER_CARGO_DROPPED: byActor(clauses.cargoDroppedEvent, 'cargo'),
  CORE_RESOURCE_OVERFLOW_DESTROYED: byActor(clauses.overflowEvent, 'overflow'),
  CORE_RESOURCES_CAPTURED: byTarget(clauses.lootEvent, 'loot'),
  UNIT_HEAL_SUCCEEDED: action(clauses.healEvents),
  UNIT_HEAL_FAILED: action(clauses.healEvents),
  CORE_HEAL_SUCCEEDED: action(clauses.healEvents),
  CORE_HEAL_FAILED: action(clauses.healEvents),
  CORE_REPAIR_SUCCEEDED: action(clauses.repairEvents),
  CORE_REPAIR_FAILED: action(clauses.repairEvents),
  CORE_SPAWN_SUCCEEDED: action(clauses.spawnEvents),
  CORE_SPAWN_FAILED: action(clauses.spawnEvents),
  CORE_RESPAWNED: respawn,
  RESPAWN_DELAYED: respawn,
};

const BY_TYPE = new Map<unknown, EventKind>(Object.entries(KINDS));

/** The types of event of all editions. */
export const EVENT_TYPES = Object.keys(KINDS) as readonly EventType[];

/** Whether any edition has this type of event. */
export function isEventType(type: unknown): type is EventType {
  return BY_TYPE.has(type);
}

/** Whether any edition has this type of event, or a proposal has added it. */
export function isKnownType(type: string, p: ArenaParameters): boolean {
  return isEventType(type) || Object.hasOwn(added(p).events, type);
}

/** The types of event that an edition has. */
export function eventTypesOf(p: ArenaParameters): EventType[] {
  // Its clause is in force where only Cores can self-destruct, too.
  const has = (type: EventType): boolean =>
    type === 'UNIT_SELF_DESTRUCTED' ? p.unitSelfDestruct : (KINDS[type].clause.when?.(p) ?? true);
  return EVENT_TYPES.filter(has);
}

/** The types of an edition that an engine does not claim. */
export function unclaimedTypes(declared: Declared, p: ArenaParameters): EventType[] {
  return eventTypesOf(p).filter((type) => !claimsType(declared, type));
}

/** Whether an engine's event is passed over: the game has its type, and the engine does not claim it. */
export function isUnclaimed(event: unknown, declared: Declared): boolean {
  const { event_type } = recordOf(event);
  return isEventType(event_type) && !claimsType(declared, event_type);
}

export function kindOf({ event_type, reason_code }: EventBody): EventKind {
  const kind = BY_TYPE.get(event_type);
  // A proposal's event is charged to the clause that tells of it, and only at last to the list of types.
  if (!kind) return byActor(clauses.eventTypes as never, event_type);
  if (kind.topic !== 'damage' && kind.topic !== 'destruction') return kind;
  if (reason_code === 'UPKEEP_DEFICIT')
    return byTarget(clauses.upkeepEvents, `upkeep ${kind.topic}`);
  if (reason_code === 'SELF_DESTRUCT') return byTarget(clauses.selfDestructEvents, kind.topic);
  return kind;
}

/** Whether an event belongs to the features under test. */
export function isJudged(event: EventBody, { features }: Pick<ArenaClaims, 'features'>): boolean {
  return unmetNeeds(kindOf(event).clause, features).length === 0;
}

/** The forms that an event's clause declares for its type. */
export function formsOf(event: EventBody, rules: ArenaRules): EventForm[] {
  const own = added(rules.parameters).events[event.event_type];
  if (own) return [{ type: event.event_type, fields: ACTOR, values: own.values }];
  return rules.decide(kindOf(event).clause).filter(({ type }) => type === event.event_type);
}

/** The form that is declared for an event's type and reason, if one is. */
export function formOf(event: EventBody, rules: ArenaRules): EventForm | undefined {
  const { reason_code } = event;
  return formsOf(event, rules).find(({ reasons }) =>
    reason_code === undefined ? !reasons : reasons?.includes(reason_code),
  );
}

/** The form of an engine's event, whose reason may be wrong. */
export function closestForm(event: EventBody, rules: ArenaRules): EventForm | undefined {
  return formOf(event, rules) ?? formsOf(event, rules)[0];
}
