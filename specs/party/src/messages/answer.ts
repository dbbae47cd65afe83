import type { Cell } from './store.js';

/** An entity in an answer. The clauses judge the fields that are not named here. */
export interface AnswerEntity {
  statuses: string[];
  conditionState?: Record<string, unknown>;
  turnResources?: Record<string, unknown>;
  hp: number;
  position: Cell;
  initiative: number;
  [field: string]: unknown;
}

/** A state in an answer. */
export interface AnswerState {
  turnQueue: string[];
  entities: Record<string, AnswerEntity>;
  [field: string]: unknown;
}

/** A log entry in an answer. */
export interface AnswerLog {
  actorId?: string;
  actionType?: string;
  targetId?: string;
  isHit?: boolean;
  damage?: number;
  positionFrom?: Cell;
  positionTo?: Cell;
  [field: string]: unknown;
}

/** An outcome in an answer. */
export interface AnswerOutcome {
  accepted?: boolean;
  logs?: AnswerLog[];
  state?: AnswerState;
  stored?: Record<string, unknown>;
}

/** The least that an answer needs for the clauses to judge it. */
export interface Answer {
  start: AnswerOutcome;
  steps?: AnswerOutcome[];
}
