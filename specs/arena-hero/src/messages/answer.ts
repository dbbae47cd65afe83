import type { ReceiptDetail } from './plan.js';
import type { Cell, Integer } from './world.js';

/** An object in an answer's world. */
export interface AnsweredEntity {
  /** Tells it from the other kinds of object. */
  kind: 'CORE' | 'UNIT';
  /** Its id, which it keeps for life. */
  id: string;
  /** The id of its player. */
  owner_id: string;
  /** Its cell. */
  position: Cell;
  /** Its hit points. */
  hp?: Integer;
  /** The damage that it absorbs before it loses HP. */
  shield?: Integer;
  /** Only while migrating: where it is heading. */
  move_direction?: string;
  /** Only while migrating: the Ticks that the migration has taken so far. */
  move_progress?: Integer;
  /** Its type. */
  unit_type?: string;
  /** What a Worker carries. */
  cargo?: Integer;
}

/** A player in an answer's world. */
export interface AnsweredPlayer {
  /** The player's id. */
  id: string;
  /** The player's public name. */
  username?: string;
  /** The inventory of the player's Core. */
  resources?: Integer;
  /** Only while the player has no Core: the Tick of the next attempt to place one. */
  respawn_at_tick?: Integer;
}

/** An answer's world. A list that is absent is empty, except `obstacles`, which is then unchanged. */
export interface AnsweredWorld {
  /** The Tick that is resolved next. */
  tick: Integer;
  /** The cells that nothing can enter. */
  obstacles?: Cell[];
  /** Natural resource cells. */
  resources?: Cell[];
  /** The cargo of dead Workers. */
  piles?: { position: Cell; amount: Integer }[];
  /** The one Beacon. */
  beacon?: { position: Cell; carrier_id?: string };
  /** Those with a Core, and those who wait for one. */
  players?: AnsweredPlayer[];
  /** All living Cores and Units. */
  objects?: AnsweredEntity[];
}

/** An event in an answer. Clauses judge its other fields. */
export interface AnsweredEvent {
  /** What happened. */
  event_type: string;
  /** Any other field. */
  [field: string]: unknown;
}

/** An entry of a view's `objects`. Clauses judge its other fields. */
export interface AnsweredSight {
  /** Tells it from the other kinds of object. */
  kind: string;
  /** The id of a Core or a Unit. */
  id?: string;
  /** The cells of a batch of terrain. */
  positions?: Cell[];
  /** Any other field. */
  [field: string]: unknown;
}

/** A view in an answer. Clauses judge its other fields. */
export interface AnsweredView {
  /** Where the Beacon is. */
  champion_beacon?: Record<string, unknown>;
  /** The terrain and the objects in sight. */
  objects?: AnsweredSight[];
  /** Any other field. */
  [field: string]: unknown;
}

/** A receipt in an answer. */
export interface AnsweredReceipt {
  /** Whether the plan was accepted. */
  accepted: boolean;
  /** Why it was rejected. */
  error?: string;
  /** The flaws of an `INVALID_COMMAND`. */
  details?: ReceiptDetail[];
}

/**
 * The least that an answer needs for the clauses to judge it, once each `null` and the parts of
 * unclaimed features are dropped. It is looser than `Output` so that a stray field in every event
 * is one failure, and does not stop everything else from being judged.
 */
export interface Answer {
  /** The world after the Tick. */
  world: AnsweredWorld;
  /** Keyed by player id. */
  events?: Record<string, AnsweredEvent[]>;
  /** Keyed by player id. */
  views?: Record<string, AnsweredView>;
  /** One for each plan, in order. */
  receipts?: AnsweredReceipt[];
}
