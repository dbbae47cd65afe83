import type { Still } from '@rulewright/spec';
import type { BothSides } from '../diff/diff-report.js';
import type { Shard } from '../shards/shard-report.js';

/** A mean, and the interval in which chance leaves it. */
export interface Estimate {
  /** Over the games. */
  mean: number;
  /** The lower end of the interval. */
  low: number;
  /** Its upper end. */
  high: number;
}

/** What a measure is about. `standing` is one of a side's numbers at some turn. */
export type MeasureKind =
  'side' | 'bot' | 'mix' | 'length' | 'survival' | 'standing' | 'action' | 'refusal' | 'clause';

/** What a measure is called. */
export interface MeasureName {
  /** Such as `wins of red`. It is unique within its scenario. */
  measure: string;
  /** What it is about. */
  kind: MeasureKind;
  /** For a `standing`: which number it is, of which side, and after how many turns. */
  at?: { quantity: string; side: number; turn: number };
}

/** One thing that was measured in the games of a scenario. */
export interface Measure extends MeasureName, BothSides<Estimate> {
  /** The new less the old, over pairs of games with the same dice. */
  difference?: Estimate;
  /** For each value of a sweep, unless no game had it. */
  swept?: (Estimate | null)[];
}

/** What came of one scenario. */
export interface ScenarioResult {
  /** The scenario's. */
  id: string;
  /** One line about it. */
  summary: string;
  /** The names of its sides. */
  sides: string[];
  /** The games that were played under each set of rules. */
  games: number;
  /** All that was measured. */
  measures: Measure[];
}

/** A difference that chance does not explain. */
export interface PlaytestChange {
  /** The id of the scenario. */
  scenario: string;
  /** The name of the measure. */
  measure: string;
  /** The new less the old. Wins and survival are shares from 0 to 1. */
  difference: number;
  /** The lower end of its interval. */
  low: number;
  /** The upper end. */
  high: number;
}

/** One game, with the same dice under each set of rules. */
export interface Replay {
  /** The id of the scenario. */
  scenario: string;
  /** The lowest is shown: first a game with another winner, then any that differs, each the earliest. */
  rank: number;
  /** The ids of the bots, by side. */
  bots: string[];
  /** The boards of each game: the old one first. */
  films: Still[][];
  /** The first of those in which the games differ. */
  partsAt?: number;
}

/** The number of some values, their sum, and the sum of their squares. */
export type Sums = [count: number, sum: number, squares: number];

/** All that is kept of one measure. */
export interface MeasureSums extends MeasureName {
  /** For each set of rules: the old, the new, and then those of a sweep. */
  rules: Sums[];
  /** For the differences between the first two. */
  paired: Sums;
  /** How many of those are not 0. */
  unequal: number;
}

/** All that is kept of some games of a scenario. */
export interface ScenarioSums {
  /** The rounds. In one, the same dice are played with each seating, under each set of rules. */
  rounds: number;
  /** The games under each set of rules. */
  games: number;
  /** By name. */
  measures: Record<string, MeasureSums>;
}

/** The content of `playtest.json`. */
export interface PlaytestReport {
  /** The version of this file's format. */
  format: 1;
  /** The version of Rulewright. */
  suite: string;
  /** The id of the first set of rules. */
  old: string;
  /** That of the second, if two were compared. */
  new?: string;
  /** The same seed gives the same games. */
  seed: number;
  /** The chance that all intervals hold their true values at once. */
  confidence: number;
  /** What the game calls a turn. */
  turn: string;
  /** The players. The results are for these alone. */
  bots: { id: string; summary: string }[];
  /** What makes the figures doubtful. */
  warnings?: string[];
  /** The parameter that was swept, and its values. */
  sweep?: { parameter: string; values: number[] };
  /** The differences that chance does not explain. A shard has none. */
  changes: PlaytestChange[];
  /** All that was measured. */
  scenarios: ScenarioResult[];
  /** One for each scenario. `playtest.json` has them only for a shard. */
  replays?: Replay[];
  /** For a shard: which it is, the games that all shards play of each scenario, and the sums for `merge`. */
  shard?: Shard & { games: number[]; sums: ScenarioSums[] };
}
