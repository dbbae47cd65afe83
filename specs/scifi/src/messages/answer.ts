import type { TickRecord } from './frame.js';

/** A result in an answer. The clauses judge the fields that are not named here. */
export interface AnswerResult {
  /** Whether the action went through. */
  success: boolean;
  /** The name of what happened. */
  outcome: string;
  /** Any other field. */
  [field: string]: unknown;
}

/** A frame in an answer. */
export interface AnswerFrame {
  /** What the unit knows of itself. */
  self: Record<string, unknown>;
  /** One for each action that the player sent. */
  actionResults?: AnswerResult[];
  /** Any other field. */
  [field: string]: unknown;
}

/** A step's result in an answer. */
export interface AnswerStep {
  /** One for each tick of the step. */
  ticks: TickRecord[];
  /** By player id. */
  frames?: Record<string, AnswerFrame>;
  /** Any other field. */
  [field: string]: unknown;
}

/** The least that an answer needs for the clauses to judge it. */
export interface Answer {
  /** One for each step. */
  steps: AnswerStep[];
}
