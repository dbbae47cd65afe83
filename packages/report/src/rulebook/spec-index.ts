// The type of spec.json, from which its schema is generated. All paths start from its folder.
import type { RuleChange } from '@rulewright/runner/pure';
import type { Fact } from '@rulewright/spec';

/** What a clause, a law and an open point have in common. */
export interface IndexedItem {
  /** Stable for ever. */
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
  /** What it does wrong. */
  mistake: string;
}

/** A clause or a law. */
export interface IndexedRule extends IndexedItem {
  /** Its sentence, with the edition's numbers. */
  text: string;
  /** `ruling` marks a clause that the source does not state, and `proposal` one that a proposal adds or changes. A law follows from the clauses. */
  origin: 'source' | 'ruling' | 'proposal';
  /** The page of its topic, and its anchor there. */
  page?: string;
  /** The ids of the examples in which it decides something. */
  examples: string[];
  /** The faults that it was seen to catch. */
  faults: IndexedFault[];
}

/** An open point. The first reading is the reference's. */
export interface IndexedOpenPoint extends IndexedItem {
  /** What the source does not say. */
  question: string;
  /** All that conform. */
  readings: { id: string; text: string }[];
}

/** An example. Its id comes from its title. */
export interface IndexedExample {
  /** It is the same for as long as the title is. */
  id: string;
  /** One sentence that says what happens. */
  title: string;
  /** What an engine is sent. */
  input: unknown;
  /** The values that it is about, as they are afterwards. */
  outcome: Fact[];
  /** The outcome in words, with names for ids. */
  told: string[];
  /** The scene before, and then after each step. */
  pictures: { path: string; description: string }[];
  /** For a generated case: the wrong version of its clause that it tells apart. */
  mistake?: string;
  /** What an engine has to declare, for it to go this way. */
  declared?: Record<string, unknown>;
  /** It is 0 if every chance comes up in its pictures. */
  roll?: number;
}

/** The content of `spec.json`. */
export interface SpecIndex {
  /** The version of this file's format. */
  format: 1;
  /** The version of Rulewright. */
  suite: string;
  /** The edition's id. */
  ruleset: string;
  /** One line about the edition. */
  summary: string;
  /** For a proposal: the edition that it changes, and how its rules differ. */
  base?: { ruleset: string; changes: RuleChange[] };
  /** The parts that an engine can claim. */
  features: { id: string; summary: string; needs?: string }[];
  /** `was` is the base's value, where that is another. */
  parameters: {
    name: string;
    value?: unknown;
    was?: unknown;
    allowed: string;
    description?: string;
  }[];
  /** The parts of the rulebook in order, each with the ids of its clauses. An introduction has no page of its own. */
  topics: { title: string; text?: string; page?: string; technical?: boolean; clauses: string[] }[];
  /** Those that the edition has, and those for its servers. */
  clauses: IndexedRule[];
  /** The properties that compare runs, or hold over any run. */
  laws: IndexedRule[];
  /** What the source leaves open. */
  openPoints: IndexedOpenPoint[];
  /** Rules name them by their ids. */
  examples: IndexedExample[];
  /** The JSON Schema of each message. */
  schemas: Record<string, string>;
  /** Every file that was written with it. */
  files: string[];
}
