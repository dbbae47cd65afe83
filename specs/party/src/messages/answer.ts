import type { Cell } from './store.js';

/** An entity in an answer. */
export interface AnswerEntity {
  /** Whether it stands, in any order. */
  statuses: string[];
  /** Its flags and its bleedout. */
  conditionState?: Record<string, unknown>;
  /** What is left of its turn. */
  turnResources?: Record<string, unknown>;
  /** Its hit points. */
  hp: number;
  /** The cell that it is on. */
  position: Cell;
  /** The total, not the face. */
  initiative: number;
  /** The other fields, which the clauses judge. */
  [field: string]: unknown;
}

/** A state in an answer. */
export interface AnswerState {
  /** The ids of the standing entities, in the order of a round. */
  turnQueue: string[];
  /** Every entity, by id. */
  entities: Record<string, AnswerEntity>;
  /** The other fields, which the clauses judge. */
  [field: string]: unknown;
}

/** A log entry in an answer. */
export interface AnswerLog {
  /** The entity that acted. */
  actorId?: string;
  /** What it did. */
  actionType?: string;
  /** The entity that it was aimed at. */
  targetId?: string;
  /** Whether it hit. */
  isHit?: boolean;
  /** The damage of a hit. */
  damage?: number;
  /** Where a MOVE began. */
  positionFrom?: Cell;
  /** Where a MOVE ended. */
  positionTo?: Cell;
  /** The other fields, which the clauses judge. */
  [field: string]: unknown;
}

/** An outcome in an answer. */
export interface AnswerOutcome {
  /** False for a refused request. */
  accepted?: boolean;
  /** The entries that this step added, in order. */
  logs?: AnswerLog[];
  /** The encounter after the step. */
  state?: AnswerState;
  /** What the database holds after the step. */
  stored?: Record<string, unknown>;
}

/** The least that an answer needs for the clauses to judge it. */
export interface Answer {
  /** What the start came to. */
  start: AnswerOutcome;
  /** What each step came to. */
  steps?: AnswerOutcome[];
}
