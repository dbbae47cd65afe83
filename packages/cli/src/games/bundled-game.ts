import type { Suite } from '@rulewright/spec';

/** What a `conformance/<game>/src/game.ts` exports as `game`. */
export interface BundledGame {
  /** One for each edition, the oldest first. */
  suites: readonly Suite[];
  /** Makes the reference engine. `declared` has its values where the ruleset allows a choice. */
  createEngine(parameters: unknown, declared?: unknown): { run(input: unknown): unknown }['run'];
  /** Counts the things in an input. A shrunk case is minimal if a fault's witness has no fewer. */
  countParts(input: unknown): number;
}
