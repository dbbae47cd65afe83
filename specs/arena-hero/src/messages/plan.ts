import type { Cell, Direction, Integer, UnitType, Uuid } from './world.js';

/** What a Unit does in one Tick. */
export type UnitAction =
  | { type: 'WAIT' }
  | { type: 'MOVE'; direction: Direction }
  | { type: 'SWEEP'; direction: Direction }
  | { type: 'SHOOT'; expected_cell: Cell; target_id?: Uuid }
  | { type: 'HARVEST' }
  | { type: 'DEPOSIT' }
  | { type: 'PICKUP_BEACON' }
  | { type: 'DROP_BEACON' }
  | { type: 'HEAL' }
  | { type: 'SELF_DESTRUCT' };

/** What a Core does in one Tick. */
export type CoreAction =
  | { type: 'WAIT' }
  | { type: 'SPAWN'; unit_type: UnitType }
  | { type: 'REPAIR_SHIELD' }
  | { type: 'START_MOVE'; direction: Direction }
  | { type: 'CANCEL_MOVE' }
  | { type: 'PICKUP_BEACON' }
  | { type: 'DROP_BEACON' }
  | { type: 'HEAL' }
  | { type: 'SELF_DESTRUCT' };

/** A well-formed plan. An object that it does not name waits. */
export interface Plan {
  /** The Tick that it is for. */
  tick: Integer;
  /** Keyed by Unit id. */
  unit_actions?: Record<string, UnitAction>;
  /** What the Core does. */
  core_action?: CoreAction;
}

/** One of a player's two plan slots. */
export type Source = 'AGENT' | 'MANUAL';

/** A plan as it arrives. */
export interface Submission {
  /** Who sent it. */
  player_id: Uuid;
  /** The slot that it is for. */
  source: Source;
  /** A valid {@link Plan}. With the feature `plans` it may be any JSON value. */
  plan: unknown;
}

/** One reason why a plan is an `INVALID_COMMAND`. */
export interface ReceiptDetail {
  /** Only for a Unit's action. */
  unit_id?: string;
  /** A code, such as `UNIT_NOT_OWNED`. */
  reason: string;
}

/** Why a plan was rejected. */
export type ReceiptError = 'INVALID_JSON' | 'INVALID_COMMAND' | 'TICK_MISMATCH';

/** The answer to one submission. */
export type Receipt =
  { accepted: true } | { accepted: false; error: ReceiptError; details?: ReceiptDetail[] };
