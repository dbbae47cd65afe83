import type { Clause } from '@rulewright/spec';
import type { ArenaParameters } from '../../parameters.js';
import type { EventBody, EventType } from '../../messages/index.js';
import * as clauses from './clauses.js';

/** How events of one type are judged. */
export interface EventKind {
  /** Its needs are the features with which they are judged. */
  clause: Clause<ArenaParameters>;
  /** Events with one topic and one subject report the same thing. */
  topic: string;
  /** The field that names the object concerned. */
  subject: 'actor_id' | 'target_id' | undefined;
}

type Rule = Clause<ArenaParameters>;

/** An object takes one action in a Tick, so the results of all actions share a topic. */
export const ACTION = 'action';

const action = (clause: Rule): EventKind => ({ clause, topic: ACTION, subject: 'actor_id' });
const byActor = (clause: Rule, topic: string): EventKind => ({
  clause,
  topic,
  subject: 'actor_id',
});
const byTarget = (clause: Rule, topic: string): EventKind => ({
  clause,
  topic,
  subject: 'target_id',
});
const respawn: EventKind = { clause: clauses.respawned, topic: 'respawn', subject: undefined };

const KINDS: Record<EventType, EventKind> = {
  SWEEP_RESOLVED: action(clauses.sweepResolved),
  SHOT_HIT: action(clauses.shotHit),
  SHOT_MISSED: action(clauses.shotMissed),
  UNIT_DAMAGED: byTarget(clauses.unitDamaged, 'damage'),
  CORE_DAMAGED: byTarget(clauses.coreDamaged, 'damage'),
  CORE_DESTROYED: byTarget(clauses.coreDestroyed, 'destruction'),
  DESTRUCTION_PARTICIPATION: byTarget(clauses.participation, 'participation'),
  UNIT_MOVE_SUCCEEDED: action(clauses.unitMoved),
  UNIT_MOVE_FAILED: action(clauses.unitMoved),
  CORE_MOVE_STARTED: action(clauses.migrationStarted),
  CORE_MOVE_START_FAILED: action(clauses.migrationStarted),
  CORE_MOVE_PROGRESS: byActor(clauses.migrationProgressed, 'progress'),
  CORE_MOVE_SUCCEEDED: byActor(clauses.migrationEnded, 'arrival'),
  CORE_MOVE_FAILED: byActor(clauses.migrationEnded, 'arrival'),
  CORE_MOVE_CANCELLED: action(clauses.migrationCancelled),
  CORE_ACTION_FAILED: action(clauses.coreActionFailed),
  BEACON_PICKED_UP: action(clauses.beaconPickup),
  BEACON_PICKUP_FAILED: action(clauses.beaconPickup),
  BEACON_DROPPED: action(clauses.beaconDrop),
  BEACON_DROP_FAILED: action(clauses.beaconDrop),
  BEACON_DROPPED_ON_DEATH: byActor(clauses.beaconLost, 'beacon'),
  HARVEST_SUCCEEDED: action(clauses.harvested),
  HARVEST_FAILED: action(clauses.harvested),
  BEACON_HARVEST_BONUS: byActor(clauses.harvestBonus, 'bonus'),
  DEPOSIT_SUCCEEDED: action(clauses.deposited),
  DEPOSIT_FAILED: action(clauses.deposited),
  UPKEEP_PAID: byActor(clauses.upkeepPaid, 'upkeep'),
  UNIT_SELF_DESTRUCTED: byActor(clauses.selfDestructed, 'self-destruct'),
  WORKER_CARGO_DROPPED: byActor(clauses.cargoDropped, 'cargo'),
  CORE_RESOURCE_OVERFLOW_DESTROYED: byActor(clauses.overflowed, 'overflow'),
  CORE_RESOURCES_CAPTURED: { clause: clauses.captured, topic: 'loot', subject: 'target_id' },
  UNIT_HEAL_SUCCEEDED: action(clauses.healed),
  UNIT_HEAL_FAILED: action(clauses.healed),
  CORE_HEAL_SUCCEEDED: action(clauses.healed),
  CORE_HEAL_FAILED: action(clauses.healed),
  CORE_REPAIR_SUCCEEDED: action(clauses.repaired),
  CORE_REPAIR_FAILED: action(clauses.repaired),
  CORE_SPAWN_SUCCEEDED: action(clauses.spawned),
  CORE_SPAWN_FAILED: action(clauses.spawned),
  CORE_RESPAWNED: respawn,
  RESPAWN_DELAYED: respawn,
};

/** Whether any edition has this type of event. */
export function isEventType(type: unknown): type is EventType {
  return typeof type === 'string' && Object.hasOwn(KINDS, type);
}

export function kindOf({ event_type, reason_code }: EventBody): EventKind {
  const kind = KINDS[event_type];
  if (kind.topic !== 'damage' && kind.topic !== 'destruction') return kind;
  if (reason_code === 'UPKEEP_DEFICIT') return byTarget(clauses.upkeepPaid, `upkeep ${kind.topic}`);
  if (reason_code === 'SELF_DESTRUCT') return byTarget(clauses.selfDestructed, kind.topic);
  return kind;
}
