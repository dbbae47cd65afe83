import type { Mismatch } from '@rulewright/spec';

/** One of several runs that share out the cases of one. */
export interface Shard {
  /** From 1 to `count`. */
  index: number;
  /** How many there are. */
  count: number;
}

/** How large an input is, and the id that it breaks. */
export interface Sized {
  /** The clause or law that the input breaks. */
  id: string;
  /** As in a failure. */
  signature?: string;
  /** As the suite measures it. */
  size: number;
  /** As in a failure. Only the last stage of a shrinking has one. */
  explanation?: string;
  /** If its first wrong value is a record, such as an event: the paths of what is wrong in that. */
  parts?: string[];
}

/** What decides whether a failing case is worth shrinking. */
export interface CaseSummary extends Sized {
  /** The number of the case. */
  index: number;
  /** Every clause that decided a wrong value. */
  suspects: string[];
  /** The clauses that decided no wrong value, and are charged only if no other clause did. */
  lastResorts?: string[];
  /** In what way its first wrong value is wrong, such as `hp too high`. */
  way?: string;
  /** Whether the game's state is wrong, and not just what players are told. */
  spreads?: boolean;
}

/** What a failure is made from. */
export interface SavedViolation {
  /** The clause or law that it is charged to. */
  id: string;
  /** Tells it from other protocol errors with its id. */
  signature?: string;
  /** The input that shows it. */
  input: unknown;
  /** All of them, if it takes several. */
  inputs?: unknown[];
  /** The wrong values. */
  mismatches: Mismatch[];
  /** The engine's, if it gave one. */
  answer?: unknown;
  /** As in a failure. */
  answers?: unknown[];
  /** What was seen, in words. */
  detail?: string;
  /** The end of the adapter's standard error, if the connection ended. */
  stderr?: string;
  /** As in a failure. */
  explanation?: string;
  /** As in a failure. */
  seenAs?: string[];
  /** As in a failure. */
  unfinished?: boolean;
  /** The other ids that its scene breaks, once that is made one step simpler. */
  nearby?: string[];
}

/** A failing case, and what comes of shrinking it. */
export interface ShrunkCase extends CaseSummary {
  /** The stages of its shrinking. It is empty if the case did not fail a second time. */
  trail: Sized[];
  /** The place of its last stage in the shard's `evidence`, if that fails in a fresh process. */
  evidence?: number;
  /** The explanations, among those that the shard has found, that give its answer too. */
  explainedBy?: string[];
}

/** The smallest case that broke a law. */
export interface LawCase {
  /** The number of the case. */
  index: number;
  /** That of its first input. */
  size: number;
  /** How it broke the law. */
  evidence: SavedViolation;
  /** The clauses that had a hand in wrong answers, in any case that broke the law. */
  suspects: string[];
}

/** What a report that serves as a baseline says beside its failures. */
export interface EarlierRun {
  /** The features that it tested. */
  features: string[];
  /** What the engine left out of those. */
  leftOut?: string[];
  /** The rules that it found broken, those with no failure of their own included. */
  broken: string[];
  /** The rules that held, each with the share of the cases that exercised it. */
  held: [id: string, share: number][];
}

/** What came of trying one mistake on an engine's own answers. */
export interface MistakeTries {
  /** The clause's id. */
  clause: string;
  /** What the mistake does. */
  name: string;
  /** The numbers of the cases that did not tell it apart. */
  missed: number[];
  /** The number of the case that did. */
  noticed?: number;
}

/** What the judged answers of a run add up to. */
export interface Counts {
  /** For each rule, the cases in which it decided something. */
  exercised: [id: string, cases: number][];
  /** The cases without a verdict, by reason. */
  unjudged: [reason: string, cases: number][];
  /** How often each reading was taken. */
  readings: [pointAndReading: string, times: number][];
  /** What general readings came to. */
  instances: [instance: string, point: string][];
  /** Their ids. */
  brokenLaws: string[];
  /** The smallest case of each broken law. */
  lawCases?: LawCase[];
  /** For each rule, the cases that were meant to exercise it and got no answer that could be judged. */
  unanswered?: [id: string, cases: number][];
  /** For each law, the cases that were answered and did not meet its precondition. */
  idle?: [id: string, cases: number][];
  /** As in a check. */
  hidden?: [id: string, cases: number][];
  /** The rules that some case was charged to before it was shrunk. */
  accused?: string[];
  /** The mistakes that were tried. */
  mistakes?: MistakeTries[];
  /** The sums by which chances are tested. */
  chances?: [name: string, amount: number][];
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
  /** What its judged answers add up to. */
  counts: Counts;
  /** Its failing cases, each with the stages of its shrinking. */
  clues: ShrunkCase[];
  /** The violations of its shrunk cases. */
  evidence: SavedViolation[];
  /** Failures that are not weighed against others: breakdowns, and answers that vary. */
  apart: { index: number; evidence: SavedViolation }[];
  /** Why its cases prove less than they should. */
  doubts: string[];
  /** Remarks that do not bear on the verdict. */
  notes: string[];
}
