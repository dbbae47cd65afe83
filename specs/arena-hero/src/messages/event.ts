import type { Cell, Integer, Uuid } from './world.js';

/** Every type of event, of any edition. */
export type EventType =
  | 'UNIT_SELF_DESTRUCTED'
  | 'WORKER_CARGO_DROPPED'
  | 'UPKEEP_PAID'
  | 'UNIT_MOVE_SUCCEEDED'
  | 'UNIT_MOVE_FAILED'
  | 'CORE_MOVE_STARTED'
  | 'CORE_MOVE_START_FAILED'
  | 'CORE_MOVE_PROGRESS'
  | 'CORE_MOVE_SUCCEEDED'
  | 'CORE_MOVE_FAILED'
  | 'CORE_MOVE_CANCELLED'
  | 'CORE_ACTION_FAILED'
  | 'BEACON_PICKED_UP'
  | 'BEACON_PICKUP_FAILED'
  | 'BEACON_DROPPED'
  | 'BEACON_DROP_FAILED'
  | 'BEACON_DROPPED_ON_DEATH'
  | 'HARVEST_SUCCEEDED'
  | 'BEACON_HARVEST_BONUS'
  | 'HARVEST_FAILED'
  | 'DEPOSIT_SUCCEEDED'
  | 'DEPOSIT_FAILED'
  | 'CORE_RESOURCE_OVERFLOW_DESTROYED'
  | 'SWEEP_RESOLVED'
  | 'SHOT_HIT'
  | 'SHOT_MISSED'
  | 'UNIT_DAMAGED'
  | 'CORE_DAMAGED'
  | 'CORE_DESTROYED'
  | 'DESTRUCTION_PARTICIPATION'
  | 'CORE_RESOURCES_CAPTURED'
  | 'UNIT_HEAL_SUCCEEDED'
  | 'UNIT_HEAL_FAILED'
  | 'CORE_HEAL_SUCCEEDED'
  | 'CORE_HEAL_FAILED'
  | 'CORE_REPAIR_SUCCEEDED'
  | 'CORE_REPAIR_FAILED'
  | 'CORE_SPAWN_SUCCEEDED'
  | 'CORE_SPAWN_FAILED'
  | 'CORE_RESPAWNED'
  | 'RESPAWN_DELAYED';

/** What an event says. Each type's clause gives the fields that it has; the others are left out. */
export interface EventBody {
  /** What happened. */
  event_type: EventType;
  /** Why it happened, or why it failed. */
  reason_code?: string;
  /** The object that acted. */
  actor_id?: Uuid;
  /** The object that it happened to. */
  target_id?: Uuid;
  /** Where it happened. */
  position?: Cell;
  /**
   * The further values that its clause names.
   * @minProperties 1
   */
  values?: Record<string, Integer | string | Cell | string[]>;
}

/** One result of a Tick, as one player receives it. */
export interface GameEvent extends EventBody {
  /** Unique among that player's events. */
  event_id: Uuid;
  /** The Tick that was resolved. */
  tick: Integer;
}
