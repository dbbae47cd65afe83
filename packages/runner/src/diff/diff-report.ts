import type { Film, Picture } from '@rulewright/spec';
import type { Failure, Lineage } from '../files/report.js';

/** Something that is different under the two sides. A side that lacks it is left out. */
export interface BothSides<T> {
  /** Under the old rules. */
  old?: T;
  /** Under the new rules. */
  new?: T;
}

/** A parameter with another value. */
export interface ParameterChange extends BothSides<unknown> {
  /** The parameter's. */
  name: string;
}

/** A change in the rulebook, with the sentence of each side. */
export interface RuleChange extends BothSides<string> {
  /** What kind of item it is. */
  kind: 'clause' | 'law' | 'open point' | 'feature' | 'phase';
  /** That of the changed item. */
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
  /** What changed, in words. */
  change: string;
  /** `breaking` if a message that was valid may now be invalid. */
  senders: Compatibility;
  /** `breaking` if a message may now arrive that was invalid. */
  receivers: Compatibility;
}

/** One value that ends differently, as each side's output has it. */
export interface Outcome extends BothSides<unknown> {
  /** An id from the input, or a word such as `world`. */
  subject: string;
  /** The name of the value. */
  field: string;
}

/** One change of behaviour, and the smallest input found to show it. */
export interface BehaviourChange {
  /** The clause that decides it. */
  id: string;
  /** The smallest that was found. */
  input: unknown;
  /** If only one side can reach that input: what the other side was given in its place. */
  carried?: {
    /** The side that was given it. */
    to: 'old' | 'new';
    /** That side's input. */
    input: unknown;
    /** What stands for what there. */
    notes: string[];
  };
  /** That clause's sentence. */
  rule: BothSides<string>;
  /** What brings it about: parameters, clauses with another rule, or `(code)` for any other code. */
  causes: string[];
  /** Other changed clauses that have a part in it. */
  also: string[];
  /** The values that end differently. */
  outcomes: Outcome[];
  /** A whole right answer under each side. */
  outputs: BothSides<unknown>;
  /** The compared cases that it touches. */
  cases: number;
  /** The same, from 0 to 1. Cases are aimed at the rules, so it is no share of real play. */
  share: number;
  /** The input, for drawing. */
  picture: Picture;
  /** Each side's output, drawn. */
  films?: BothSides<Film>;
}

/** A law that the new side breaks. `answer` is that side's own. */
export interface BrokenLaw extends Failure {
  /** Whether the new side has removed it, and so does not hold engines to it. */
  removed: boolean;
  /** Whether it is about the rules themselves, and binds no engine. */
  invariant?: boolean;
}

/** A change for which no differing case was found. */
export interface UnseenChange {
  /** What kind of thing that is. */
  kind: 'parameter' | 'clause' | 'phase';
  /** The name or id of what was edited. */
  id: string;
  /** Whether it decided something only in cases that the other side cannot reach. */
  beyond: boolean;
}

/** What became of the generated cases. */
export interface CaseCounts {
  /** All that were made. */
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
  /** The version of this file's format. */
  format: 1;
  /** The version of Rulewright. */
  suite: string;
  /** The id of each side. The command gives their files' names where two have one id. */
  old: string;
  /** The id of the new side. */
  new: string;
  /** For a side that is a proposal: its base, and what it changes. */
  proposals?: BothSides<Lineage>;
  /** The same seed gives the same cases. */
  seed: number;
  /** The features that were compared, if only some were asked for. */
  features?: string[];
  /** The generated cases of a default comparison. */
  defaultCases?: number;
  /** How many were made, compared and found to differ. */
  cases: CaseCounts;
  /** Those whose values differ. */
  parameters: ParameterChange[];
  /** Those that were added, removed or changed. */
  rules: RuleChange[];
  /** How the messages differ. */
  schemas: SchemaChange[];
  /** Empty if no case was found in which the two behave differently. */
  changes: BehaviourChange[];
  /** Those that the new side breaks. */
  laws: BrokenLaw[];
  /** The edits that no case showed. */
  unseen: UnseenChange[];
  /** What could not be compared. With any of these and no `changes`, the sides are not known to be alike. */
  doubts?: string[];
  /** Remarks that do not bear on the verdict. */
  notes: string[];
}
