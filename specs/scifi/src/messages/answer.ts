import type { TickRecord } from './frame.js';

/** A result in an answer. The clauses judge the fields that are not named here. */
export interface AnswerResult {
  success: boolean;
  outcome: string;
  [field: string]: unknown;
}

/** A frame in an answer. */
export interface AnswerFrame {
  self: Record<string, unknown>;
  actionResults?: AnswerResult[];
  [field: string]: unknown;
}

/** A step's result in an answer. */
export interface AnswerStep {
  ticks: TickRecord[];
  frames?: Record<string, AnswerFrame>;
  [field: string]: unknown;
}

/** The least that an answer needs for the clauses to judge it. */
export interface Answer {
  steps: AnswerStep[];
}
