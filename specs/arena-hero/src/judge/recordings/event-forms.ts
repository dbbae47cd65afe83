import type { ArenaParameters } from '../../parameters.js';
import type { EventBody, EventType } from '../../messages/index.js';

/** The reasons that an event may give, and the names of its other fields and of its values. */
export interface EventForm {
  reasons: string[];
  fields: string[];
  values: string[];
}

const MOVE =
  'MOVE_CONTESTED MOVE_SWAP_BLOCKED MOVE_DESTINATION_OCCUPIED MOVE_DEPENDENCY_FAILED CELL_UNIT_LIMIT';
const ACTOR = 'actor_id position';
const TARGET = 'target_id position';
const BOTH = 'actor_id target_id position';

/** The form that an event must have, given its type and, where the form depends on it, its reason. */
export function formOf(event: EventBody, p: ArenaParameters): EventForm {
  const reason = event.reason_code;
  const atCore = reason === 'CORE_MOVING' || reason === 'CORE_RESOURCE_FULL';
  const when = (condition: unknown, words: string): string => (condition ? words : '');
  const forms: Record<EventType, [fields: string, values?: string, reasons?: string]> = {
    UNIT_SELF_DESTRUCTED: [ACTOR],
    WORKER_CARGO_DROPPED: [ACTOR, 'amount'],
    UPKEEP_PAID: [ACTOR, 'due paid deficit'],
    UNIT_MOVE_SUCCEEDED: [ACTOR],
    UNIT_MOVE_FAILED: [ACTOR, '', `${MOVE} MOVE_BLOCKED_TERRAIN MOVE_OUT_OF_BOUNDS`],
    CORE_MOVE_STARTED: [ACTOR, 'destination progress required'],
    CORE_MOVE_START_FAILED: [
      ACTOR,
      '',
      'CORE_DESTINATION_OUT_OF_BOUNDS CORE_DESTINATION_TERRAIN_BLOCKED CORE_DESTINATION_OCCUPIED CELL_UNIT_LIMIT',
    ],
    CORE_MOVE_PROGRESS: [ACTOR, 'progress required'],
    CORE_MOVE_SUCCEEDED: [ACTOR],
    CORE_MOVE_FAILED: [ACTOR, '', `${MOVE} CORE_DESTINATION_TERRAIN_BLOCKED`],
    CORE_MOVE_CANCELLED: [ACTOR],
    CORE_ACTION_FAILED: [ACTOR, '', 'CORE_NOT_MOVING CORE_ALREADY_MOVING'],
    BEACON_PICKED_UP: [ACTOR],
    BEACON_PICKUP_FAILED: [ACTOR, '', 'CORE_MOVING ALREADY_CARRIED BEACON_NOT_PRESENT'],
    BEACON_DROPPED: [ACTOR],
    BEACON_DROP_FAILED: [ACTOR, '', 'CORE_MOVING NOT_BEACON_CARRIER'],
    BEACON_DROPPED_ON_DEATH: [ACTOR],
    HARVEST_SUCCEEDED: [ACTOR, `amount ${when(p.cargoPiles, 'source')}`],
    BEACON_HARVEST_BONUS: [ACTOR, 'amount'],
    HARVEST_FAILED: [
      ACTOR,
      '',
      `NOT_RESOURCE_CELL CARGO_FULL ${when(p.finiteResources, 'RESOURCE_DEPLETED')}`,
    ],
    DEPOSIT_SUCCEEDED: [BOTH, `amount ${when(p.storageLimit, 'capacity remaining')}`],
    DEPOSIT_FAILED: [
      atCore ? BOTH : ACTOR,
      when(reason === 'CORE_RESOURCE_FULL', 'capacity'),
      `WORKER_EMPTY CORE_NOT_PRESENT CORE_MOVING ${when(p.storageLimit, 'CORE_RESOURCE_FULL')}`,
    ],
    CORE_RESOURCE_OVERFLOW_DESTROYED: [ACTOR, 'amount capacity'],
    SWEEP_RESOLVED: [ACTOR, 'targets_hit'],
    SHOT_HIT: [BOTH, 'damage'],
    SHOT_MISSED: [p.cellShots && !event.target_id ? ACTOR : BOTH, '', 'SHOT_MISSED'],
    UNIT_DAMAGED: [TARGET, 'damage hp', 'ATTACK'],
    CORE_DAMAGED: [TARGET, 'damage shield_damage hp_damage', 'ATTACK UPKEEP_DEFICIT'],
    CORE_DESTROYED: [
      TARGET,
      when(reason === 'ATTACK' && event.values, 'destroyed_by'),
      'ATTACK UPKEEP_DEFICIT SELF_DESTRUCT',
    ],
    DESTRUCTION_PARTICIPATION: [TARGET, '', 'UNIT CORE'],
    CORE_RESOURCES_CAPTURED: [
      BOTH,
      `amount available destroyed ${when(p.storageLimit, 'capacity')}`,
    ],
    UNIT_HEAL_SUCCEEDED: [ACTOR, 'amount hp cost'],
    CORE_HEAL_SUCCEEDED: [ACTOR, 'amount hp cost'],
    UNIT_HEAL_FAILED: [ACTOR, '', 'HP_FULL NOT_AT_OWN_CORE CORE_MOVING INSUFFICIENT_RESOURCES'],
    CORE_HEAL_FAILED: [ACTOR, '', 'HP_FULL INSUFFICIENT_RESOURCES'],
    CORE_REPAIR_SUCCEEDED: [ACTOR, 'shield cost'],
    CORE_REPAIR_FAILED: [ACTOR, '', 'SHIELD_FULL INSUFFICIENT_RESOURCES'],
    CORE_SPAWN_SUCCEEDED: [BOTH, 'unit_type cost'],
    CORE_SPAWN_FAILED: [
      ACTOR,
      when(reason === 'CELL_UNIT_LIMIT', 'limit') +
        when(reason === 'INSUFFICIENT_RESOURCES', 'required'),
      'CELL_UNIT_LIMIT INSUFFICIENT_RESOURCES DETERMINISTIC_ID_COLLISION',
    ],
    CORE_RESPAWNED: [TARGET, 'resources workers'],
    RESPAWN_DELAYED: ['', '', 'NO_LEGAL_SPAWN'],
  };
  const [fields, values, reasons] = forms[event.event_type];
  const words = (text = ''): string[] => text.split(' ').filter(Boolean).sort();
  return { fields: words(fields), values: words(values), reasons: words(reasons) };
}
