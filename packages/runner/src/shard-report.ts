import type { Mismatch } from '@rulewright/spec';

/** One of several runs that share out the cases of one. */
export interface Shard {
  /** From 1 to `count`. */
  index: number;
  count: number;
}

/** How large an input is, and the id that it breaks. */
export interface Scene {
  id: string;
  size: number;
}

/** What decides whether a failing case is worth shrinking. */
export interface Clue extends Scene {
  /** The number of the case. */
  index: number;
  /** Every clause that had a hand in the wrong values. */
  suspects: string[];
}

/** What a failure is made from. */
export interface Evidence {
  id: string;
  input: unknown;
  inputs?: unknown[];
  mismatches: Mismatch[];
  answer?: unknown;
  detail?: string;
  stderr?: string;
}

/** A failing case, and what comes of shrinking it. */
export interface FollowedClue extends Clue {
  /** The stages of its shrinking. It is empty if the case did not fail a second time. */
  trail: Scene[];
  /** The place of its last stage in the shard's `evidence`, if that fails in a fresh process. */
  evidence?: number;
}

/** What the judged answers of a run add up to. */
export interface Counts {
  exercised: [id: string, cases: number][];
  unjudged: [reason: string, cases: number][];
  readings: [pointAndReading: string, answers: number][];
  instances: [instance: string, point: string][];
  brokenLaws: string[];
}

/** What `merge` needs of a shard. */
export interface ShardRecord extends Shard {
  /** Those that must be the same for all shards. */
  options: { cases?: number; time?: number; bail: boolean; only?: string[]; baseline?: string[] };
  counts: Counts;
  clues: FollowedClue[];
  evidence: Evidence[];
  /** Failures that are not weighed against others: breakdowns, and answers that vary. */
  apart: { index: number; evidence: Evidence }[];
  doubts: string[];
  notes: string[];
}
