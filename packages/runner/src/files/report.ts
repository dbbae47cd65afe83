import type { Film, Mismatch, Picture } from '@rulewright/spec';
import type { ShardRecord } from '../shards/shard-report.js';

/** `inconclusive` means that nothing was shown broken, but the run proves too little. */
export type Verdict = 'conformant' | 'nonconformant' | 'inconclusive';

/** One distinct bug, and the smallest input found to show it. */
export interface Failure {
  /** A clause's or a law's, or one under `protocol.`. */
  id: string;
  /**
   * For an error, a crash or a malformed answer: what tells it from others with the same id. It is
   * the message and the innermost frame, with `*` in place of ids and numbers.
   */
  signature?: string;
  /** What went wrong, in one paragraph. */
  message: string;
  /** The shrunk input. */
  input: unknown;
  /** For a failure that takes several inputs: all of them, in order. */
  inputs?: unknown[];
  /** The sentence that was broken. */
  rule: string;
  /** `ruling` if that sentence is ours, because the source is silent. */
  origin?: 'ruling';
  /** The other editions of the game under which this answer is right. */
  rightIn?: string[];
  /**
   * What the engine does in place of the rule, in words that follow "It acts as if". It gave the
   * engine's answers in fresh cases, and no answer spoke against it.
   */
  explanation?: string;
  /** Other clauses that failed, most likely through this same bug. */
  echoes?: string[];
  /** Other clauses that its wrong values pointed to, until the explanation cleared them. */
  seenAs?: string[];
  /** Whether shrinking was stopped early, so that a smaller input may show it too. */
  unfinished?: boolean;
  /** The wrong values. */
  mismatches: Mismatch[];
  /** What was seen, where wrong values do not say it. */
  detail?: string;
  /** The end of the adapter's standard error. */
  stderr?: string;
  /** The engine's answer to `input`, without what was not judged. */
  answer?: unknown;
  /** For a law: the engine's answer to each of `inputs`. */
  answers?: unknown[];
  /** The scene, with a film of the engine's answer. */
  picture?: Picture;
  /** A film of a right answer. That of a script stops at the step that is wrong. */
  rightFilm?: Film;
  /** The scenes of the first few other `inputs`. */
  otherPictures?: Picture[];
  /** For recorded data: the file and line. */
  source?: string;
  /** Whether the baseline lists it. */
  known?: boolean;
}

/**
 * `not-applicable` means that it needs a feature that was not tested or that the engine left it out,
 * and `skipped` that it was not among those asked for. `not-exercised` means that its breaking might
 * have gone unnoticed. `unjudged` means that most of its cases got no answer that could be
 * judged, or that `--bail` ended the run before a failing case of it was looked into.
 */
export type Status =
  'held' | 'broken' | 'unjudged' | 'not-exercised' | 'not-applicable' | 'skipped';

/** How one clause or law fared. */
export interface Check {
  /** The clause's or the law's. */
  id: string;
  /** Which of the two it is. */
  kind: 'clause' | 'law';
  /** Its sentence, with the edition's numbers, or those that the engine declared. */
  text: string;
  /** `ruling` marks a clause that is ours, because the source is silent. */
  origin: 'source' | 'ruling';
  /** What became of it. */
  status: Status;
  /** The generated or recorded cases in which it decided something. */
  exercised: number;
  /** How many wrong versions of it were looked for. A run that finds a new failure looks for none. */
  mistakes?: number;
  /** The names of those that no case told apart from the rule. */
  unnoticed?: string[];
  /** The cases that were meant to exercise it, and got no answer that could be judged. */
  unjudged?: number;
  /** With a baseline: the cases that were meant to exercise it, and went wrong in another rule. */
  hidden?: number;
  /** For one that is not applicable: what it lacks. It is absent if the engine's `parameters` take it out. */
  needs?: string;
  /** For one that is broken and has no failure of its own: the id of the failure that explains it. */
  explainedBy?: string;
  /** For such a law: all the inputs of the smallest case that broke it. */
  inputs?: unknown[];
}

/** An allowed reading that the engine took, and that the reference engine does not. */
export interface Reading {
  /** The id of the open point. */
  id: string;
  /** What the source does not say. */
  question: string;
  /** The name of the reading that the engine took. */
  reading: string;
  /** What the engine's reading says. */
  engine: string;
  /** What the reference's says. */
  reference: string;
  /** How often the answers showed it. */
  count: number;
  /** The particular things that the engine did, where the reading's own words are general. */
  instances?: string[];
}

/** What any judging of an engine comes to. */
export interface Assessment {
  /** `<ruleset>@<edition>`. */
  ruleset: string;
  /** What the run shows. */
  verdict: Verdict;
  /** One for each distinct bug. */
  failures: Failure[];
  /** Why the run proves too little. */
  doubts: string[];
  /** What else is worth knowing. It has no bearing on the verdict. */
  notes: string[];
  /** The features that were tested, and the rest. */
  features: { tested: string[]; notTested: string[] };
  /** What the engine left out of those features: the rulings that it excepts, and the like. */
  leftOut?: string[];
  /** One for each clause and law. */
  checks: Check[];
  /** The open points at which the engine differs from the reference. */
  readings: Reading[];
}

/** How a proposal came about, which is enough to make it again if it changes only parameters. */
export interface Lineage {
  /** The edition under it, and under any proposals between. */
  base: string;
  /** The values that it sets. */
  parameters: Record<string, unknown>;
  /** Whether it also changes clauses or phases. */
  code: boolean;
}

/** The content of `report.json`. */
export interface Report extends Assessment {
  /** The version of this file's format. */
  format: 1;
  /** The version of Rulewright. */
  suite: string;
  /** For a proposal: its base, and what it changes. */
  proposal?: Lineage;
  /** The id that the engine claimed, if it was tried as one that is built for a proposal's base. */
  asBase?: string;
  /** Absent without a handshake. */
  engine?: {
    name: string;
    version: string;
    /** The features that it claims of this edition. */
    features: string[];
    parameters: Record<string, unknown>;
    /** Whether it is the spec's own model, so that the report certifies no engine. */
    model?: boolean;
  };
  /** The address of the server, if one was tried in place of an adapter. */
  server?: string;
  /** The same seed, options and engine give the same cases. */
  seed: number;
  /** The generated cases, or a server's probes, that were played to their end. */
  cases: number;
  /**
   * For a run with a time limit: the `--cases` that plays every case that it began. It is more than
   * `cases` if some were left unanswered, or if shards did not get equally far.
   */
  reached?: number;
  /** The generated cases of a default run with these features. A run with fewer is a short one. */
  defaultCases?: number;
  /** The requests that the engine, or the server, answered. */
  calls: number;
  /** Whether the run was stopped early, or lacks one of its shards. */
  interrupted: boolean;
  /** With a baseline: its entries that were tested and no longer fail. */
  stale?: string[];
  /** For a run with `--shard`. */
  shard?: ShardRecord;
}

/** The content of a counterexample file. */
export interface Counterexample {
  /** The version of this file's format. */
  format: 1;
  /** The edition's id. */
  ruleset: string;
  /** For a proposal: its base, and what it changes. */
  proposal?: Lineage;
  /** As in the report. */
  asBase?: string;
  /** The features that were under test. */
  features: string[];
  /** The values that the engine had declared. */
  parameters?: Record<string, unknown>;
  /** The clause or law that was broken. */
  id: string;
  /** What was wrong when it was saved. */
  message?: string;
  /** The shrunk input. */
  input: unknown;
  /** For a failure that takes several inputs: all of them, in order. */
  inputs?: unknown[];
  /** The engine's answer to `input` at that time. Only the playground reads it. */
  answer?: unknown;
  /** The same, to each of `inputs`. */
  answers?: unknown[];
}

/** One line of the files that `vectors` writes and `verify` reads. */
export interface Vector {
  /** The version of this line's format. */
  format?: 1;
  /** The edition's id. */
  ruleset?: string;
  /** The features to which `output` answers. Without it, all for which it has a part. */
  features?: string[];
  /** The values that the engine has fixed, as it would declare them. */
  parameters?: Record<string, unknown>;
  /** What an engine is sent. */
  input: unknown;
  /** The right answer. */
  output: unknown;
  /** On a line that `vectors` wrote: a digest of the rest, by which it knows its own files. */
  checksum?: string;
}
