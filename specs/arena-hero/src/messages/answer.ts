import type { ReceiptDetail } from './plan.js';
import type { Cell, Integer } from './world.js';

/** An object in an answer's world. */
export interface AnsweredEntity {
  kind: 'CORE' | 'UNIT';
  id: string;
  owner_id: string;
  position: Cell;
  hp?: Integer;
  shield?: Integer;
  move_direction?: string;
  move_progress?: Integer;
  unit_type?: string;
  cargo?: Integer;
}

/** A player in an answer's world. */
export interface AnsweredPlayer {
  id: string;
  username?: string;
  resources?: Integer;
  respawn_at_tick?: Integer;
}

/** An answer's world. A list that is absent is empty, except `obstacles`, which is then unchanged. */
export interface AnsweredWorld {
  tick: Integer;
  obstacles?: Cell[];
  resources?: Cell[];
  piles?: { position: Cell; amount: Integer }[];
  beacon?: { position: Cell; carrier_id?: string };
  players?: AnsweredPlayer[];
  objects?: AnsweredEntity[];
}

/** An event in an answer. Clauses judge its other fields. */
export interface AnsweredEvent {
  event_type: string;
  [field: string]: unknown;
}

/** An entry of a view's `objects`. Clauses judge its other fields. */
export interface AnsweredSight {
  kind: string;
  id?: string;
  positions?: Cell[];
  [field: string]: unknown;
}

/** A view in an answer. Clauses judge its other fields. */
export interface AnsweredView {
  champion_beacon?: Record<string, unknown>;
  objects?: AnsweredSight[];
  [field: string]: unknown;
}

/** A receipt in an answer. */
export interface AnsweredReceipt {
  accepted: boolean;
  error?: string;
  details?: ReceiptDetail[];
}

/**
 * The least that an answer needs for the clauses to judge it, once each `null` and the parts of
 * unclaimed features are dropped. It is looser than `Output` so that a stray field in every event
 * is one failure, and does not stop everything else from being judged.
 */
export interface Answer {
  world: AnsweredWorld;
  events?: Record<string, AnsweredEvent[]>;
  views?: Record<string, AnsweredView>;
  receipts?: AnsweredReceipt[];
}
