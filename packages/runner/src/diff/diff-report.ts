import type { Film, Picture } from '@rulewright/spec';
import type { Failure } from '../files/report.js';

/** Something that is different under the two sides. A side that lacks it is left out. */
export interface BothSides<T> {
  old?: T;
  new?: T;
}

/** A parameter with another value. */
export interface ParameterChange extends BothSides<unknown> {
  name: string;
}

/** A change in the rulebook, with the sentence of each side. */
export interface RuleChange extends BothSides<string> {
  kind: 'clause' | 'law' | 'open point' | 'feature' | 'phase';
  id: string;
  /** `recoded` has other code, and perhaps other words too. `moved` is a phase at another place. */
  change: 'added' | 'removed' | 'reworded' | 'recoded' | 'moved';
}

/** What a change in a schema means for a program that was written for the old one. */
export type Compatibility = 'compatible' | 'breaking';

/** A change in the schema of one message. */
export interface SchemaChange {
  /** The message, such as `output`. */
  schema: string;
  /** The place within it, from the nearest named type. */
  path: string;
  change: string;
  /** `breaking` if a message that was valid may now be invalid. */
  senders: Compatibility;
  /** `breaking` if a message may now arrive that was invalid. */
  receivers: Compatibility;
}

/** One value that ends differently, as each side's output has it. */
export interface Outcome extends BothSides<unknown> {
  subject: string;
  field: string;
}

/** One change of behaviour, and the smallest input found to show it. */
export interface BehaviourChange {
  /** The clause that decides it. */
  id: string;
  input: unknown;
  /** That clause's sentence. */
  rule: BothSides<string>;
  /** What brings it about: parameters, clauses with another rule, or `(code)` for any other code. */
  causes: string[];
  /** Other changed clauses that have a part in it. */
  also: string[];
  outcomes: Outcome[];
  /** A whole right answer under each side. */
  outputs: BothSides<unknown>;
  /** The compared cases that it touches. */
  cases: number;
  /** The same, from 0 to 1. Cases are aimed at the rules, so it is no share of real play. */
  share: number;
  picture: Picture;
  /** Each side's output, drawn. */
  films?: BothSides<Film>;
}

/** A law that the new side breaks. `answer` is that side's own. */
export interface BrokenLaw extends Failure {
  /** Whether the new side has removed it, and so does not hold engines to it. */
  removed: boolean;
}

/** A change for which no differing case was found. */
export interface UnseenChange {
  kind: 'parameter' | 'clause' | 'phase';
  id: string;
  /** Whether it decided something only in cases that the other side cannot reach. */
  beyond: boolean;
}

/** What became of the generated cases. */
export interface CaseCounts {
  generated: number;
  /** Those that both sides can reach. */
  compared: number;
  /** Of those, the ones in which an outcome of one side is wrong under the other. */
  differing: number;
  /** Of those, the ones whose outcomes are not the same, and could not both be judged. */
  undecided: number;
}

/** The content of `diff.json`. */
export interface Diff {
  format: 1;
  /** The version of Rulewright. */
  suite: string;
  /** The id of each side. The command gives their files' names where two have one id. */
  old: string;
  new: string;
  seed: number;
  /** The features that were compared, if only some were asked for. */
  features?: string[];
  /** The generated cases of a default comparison. */
  defaultCases?: number;
  cases: CaseCounts;
  parameters: ParameterChange[];
  rules: RuleChange[];
  schemas: SchemaChange[];
  /** Empty if no case was found in which the two behave differently. */
  changes: BehaviourChange[];
  laws: BrokenLaw[];
  unseen: UnseenChange[];
  /** What could not be compared. With any of these and no `changes`, the sides are not known to be alike. */
  doubts?: string[];
  notes: string[];
}
