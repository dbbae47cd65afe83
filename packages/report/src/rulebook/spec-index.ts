// The type of spec.json, from which its schema is generated. All paths start from its folder.
import type { RuleChange } from '@rulewright/runner/pure';
import type { Fact } from '@rulewright/spec';

/** What a clause, a law and an open point have in common. */
export interface IndexedItem {
  id: string;
  /** A few words for a heading. */
  title?: string;
  /** The features that it needs, in words. */
  needs?: string;
  /** Its page and its anchor, which depend on nothing but its id. */
  url: string;
  /** The page and the anchor of its code. */
  code?: string;
}

/** An engine that is wrong on purpose. */
export interface IndexedFault {
  /** As `rulewright demo` takes it. */
  id: string;
  mistake: string;
}

/** A clause or a law. */
export interface IndexedRule extends IndexedItem {
  text: string;
  /** `ruling` marks a clause that the source does not state. A law follows from the clauses. */
  origin: 'source' | 'ruling';
  /** The ids of the examples in which it decides something. */
  examples: string[];
  /** The faults that it was seen to catch. */
  faults: IndexedFault[];
}

/** An open point. The first reading is the reference's. */
export interface IndexedOpenPoint extends IndexedItem {
  question: string;
  readings: { id: string; text: string }[];
}

/** An example. Its id comes from its title. */
export interface IndexedExample {
  id: string;
  title: string;
  input: unknown;
  outcome: Fact[];
  /** The outcome in words, with names for ids. */
  told: string[];
  /** The scene before, and then after each step. */
  pictures: { path: string; description: string }[];
}

/** The content of `spec.json`. */
export interface SpecIndex {
  format: 1;
  /** The version of Rulewright. */
  suite: string;
  ruleset: string;
  summary: string;
  /** For a proposal: the edition that it changes, and how its rules differ. */
  base?: { ruleset: string; changes: RuleChange[] };
  features: { id: string; summary: string; needs?: string }[];
  /** `was` is the base's value, where that is another. */
  parameters: {
    name: string;
    value?: unknown;
    was?: unknown;
    allowed: string;
    description?: string;
  }[];
  /** The parts of the rulebook in order, each with the ids of its clauses. */
  topics: { title: string; text?: string; clauses: string[] }[];
  clauses: IndexedRule[];
  laws: IndexedRule[];
  openPoints: IndexedOpenPoint[];
  examples: IndexedExample[];
  /** The JSON Schema of each message. */
  schemas: Record<string, string>;
  /** Every file that was written with it. */
  files: string[];
}
