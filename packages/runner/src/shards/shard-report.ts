import type { Mismatch } from '@rulewright/spec';

/** One of several runs that share out the cases of one. */
export interface Shard {
  /** From 1 to `count`. */
  index: number;
  count: number;
}

/** How large an input is, and the id that it breaks. */
export interface Sized {
  id: string;
  /** As in a failure. */
  signature?: string;
  size: number;
}

/** What decides whether a failing case is worth shrinking. */
export interface CaseSummary extends Sized {
  /** The number of the case. */
  index: number;
  /** Every clause that decided a wrong value. */
  suspects: string[];
  /** The clauses that decided none, and would be charged for want of another. */
  lastResorts?: string[];
}

/** What a failure is made from. */
export interface SavedViolation {
  id: string;
  signature?: string;
  input: unknown;
  inputs?: unknown[];
  mismatches: Mismatch[];
  answer?: unknown;
  detail?: string;
  stderr?: string;
}

/** A failing case, and what comes of shrinking it. */
export interface ShrunkCase extends CaseSummary {
  /** The stages of its shrinking. It is empty if the case did not fail a second time. */
  trail: Sized[];
  /** The place of its last stage in the shard's `evidence`, if that fails in a fresh process. */
  evidence?: number;
}

/** The smallest case that broke a law. */
export interface LawCase {
  /** The number of the case. */
  index: number;
  size: number;
  evidence: SavedViolation;
  /** The clauses that had a hand in wrong answers, in any case that broke the law. */
  suspects: string[];
}

/** What a report that serves as a baseline says beside its failures. */
export interface EarlierRun {
  /** The features that it tested. */
  features: string[];
  /** The rules that it found broken, those with no failure of their own included. */
  broken: string[];
  /** The rules that held, each with the share of the cases that exercised it. */
  held: [id: string, share: number][];
}

/** What the judged answers of a run add up to. */
export interface Counts {
  exercised: [id: string, cases: number][];
  unjudged: [reason: string, cases: number][];
  readings: [pointAndReading: string, answers: number][];
  instances: [instance: string, point: string][];
  brokenLaws: string[];
  lawCases?: LawCase[];
  /** For each rule, the cases that were meant to exercise it and got no answer that could be judged. */
  unanswered?: [id: string, cases: number][];
  /** For each law, the cases that were answered and did not meet its precondition. */
  idle?: [id: string, cases: number][];
  /** As in a check. */
  hidden?: [id: string, cases: number][];
  /** The rules that some case was charged to before it was shrunk. */
  accused?: string[];
}

/** What `merge` needs of a shard. */
export interface ShardRecord extends Shard {
  /** Those that must be the same for all shards. */
  options: {
    cases?: number;
    time?: number;
    bail: boolean;
    only?: string[];
    baseline?: string[];
    earlier?: EarlierRun;
  };
  /** The entries of the baseline whose saved inputs could not be replayed. */
  untried?: string[];
  counts: Counts;
  clues: ShrunkCase[];
  evidence: SavedViolation[];
  /** Failures that are not weighed against others: breakdowns, and answers that vary. */
  apart: { index: number; evidence: SavedViolation }[];
  doubts: string[];
  notes: string[];
}
