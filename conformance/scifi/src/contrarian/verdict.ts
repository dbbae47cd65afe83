import type { Action, ActionResult } from '@rulewright/spec-scifi/messages';
import type { Fighter, Match } from './match.js';

/** What one action came to. */
export interface Verdict extends Omit<ActionResult, 'type' | 'channel'> {
  /** What was paid up front, for the actions that report it. */
  cost?: number;
  /** What is still to be paid. */
  fee?: number;
  common?: boolean;
}

export type Handler = (match: Match, unit: Fighter, action: Action) => Verdict;

export const accept = (outcome: string, more?: Partial<Verdict>): Verdict => ({
  success: true,
  outcome,
  ...more,
});

export const reject = (outcome: string): Verdict => ({ success: false, outcome });

/** One of the rejections that fit, if any does. */
export function objection(match: Match, fits: Record<string, boolean>): Verdict | undefined {
  const names = Object.keys(fits).filter((name) => fits[name]);
  const index = { first: 0, last: -1, middle: names.length >> 1 }[match.take.precedence];
  const name = names.at(index);
  return name === undefined ? undefined : reject(name);
}
