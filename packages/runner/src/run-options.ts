import type { Suite } from '@rulewright/spec';
import { baselineOf } from './verdict/baseline.js';
import { rulesOf } from './diagnosis/failure.js';
import type { Limits } from './engines/handshake.js';
import { checkFeatures } from './engines/negotiate.js';
import { checkPatterns } from './verdict/patterns.js';
import type { Counterexample, Failure, Report } from './files/report.js';
import { idOfKey } from './diagnosis/signature.js';
import type { Shard } from './shards/shard-report.js';
import { UsageError } from './usage-error.js';

/** The most shards of one run. */
const MAX_SHARDS = 1000;

/** How far a run has come. In a run that only time limits, `total` is an estimate. */
export type Progress =
  | { stage: 'cases'; done: number; total: number }
  | { stage: 'shrinking'; id: string; tried?: number };

/** Something that a run has just found out. */
export type News =
  | { kind: 'earlier'; text: string }
  | { kind: 'found'; id: string }
  | { kind: 'shrunk'; failure: Failure };

/** How to try an engine. */
export interface RunOptions extends Limits {
  /**
   * The same seed, options and engine give the same cases and the same verdict.
   * @defaultValue 1
   */
  seed?: number;
  /** The number of generated cases. The default is enough to certify. */
  cases?: number;
  /** The milliseconds for the whole run, shrinking included. Without `cases`, nothing else ends it. */
  time?: number;
  /** Plays only this share of the cases. `merge` gives the verdict of all shares. */
  shard?: Shard;
  /** Tests only these of the features that the engine claims. */
  features?: readonly string[];
  /**
   * The copies of the engine that run side by side.
   * @defaultValue 1
   */
  jobs?: number;
  /** Shrinks the first failure and stops. With a baseline the run goes on, to check its entries. */
  bail?: boolean;
  /** Patterns of ids. Only those clauses and laws are judged, so the run cannot certify. */
  only?: readonly string[];
  /** The known failures: patterns of their ids, or an earlier report, whose inputs are then replayed. */
  baseline?: readonly string[] | Report;
  /** For a proposal: tries an engine that claims the edition under it, to see where it would fail. */
  asBase?: boolean;
  /** Counterexamples of earlier runs. They are tried first, and one that still fails is reported. */
  earlier?: readonly Counterexample[];
  /** Is called after each case, and for each input that is tried in shrinking. */
  onProgress?(progress: Progress): void;
  /** Is told of failures while the run goes on. The report may have smaller scenes, and has the last word. */
  onNews?(news: News): void;
}

export function isShard({ index, count }: Shard): boolean {
  return (
    [index, count].every(Number.isInteger) && index >= 1 && index <= count && count <= MAX_SHARDS
  );
}

/**
 * Holds the options of a run against a suite.
 * @throws UsageError if an option does not fit the suite.
 */
export function checkOptions(suite: Suite, options: RunOptions): void {
  const { features, only = [] } = options;
  const baseline = baselineOf(options.baseline)?.entries.map(idOfKey) ?? [];
  const ranges = {
    seed: [-(2 ** 53), 2 ** 53],
    cases: [0, 2 ** 31 - 1],
    time: [1, 2 ** 53],
    jobs: [1, 256],
    timeout: [1, 2 ** 31 - 1],
    startTimeout: [1, 2 ** 31 - 1],
  } as const;
  for (const [name, [min, max]] of Object.entries(ranges)) {
    const value = options[name as keyof typeof ranges] ?? 1;
    if (Number.isSafeInteger(value) && value >= min && value <= max) continue;
    throw new UsageError(`"${name}" must be a whole number from ${min} to ${max}, not ${value}.`);
  }
  const { index, count } = options.shard ?? { index: 1, count: 1 };
  if (!isShard({ index, count })) {
    throw new UsageError(
      `There is no shard ${index} of ${count}. Shards are numbered from 1, and there are at most ${MAX_SHARDS}.`,
    );
  }
  if (options.asBase && !suite.edition.base) {
    throw new UsageError(`--as-base needs a proposal, and ${suite.edition.id} is none.`);
  }
  if (features) checkFeatures(suite.edition, features);
  checkPatterns([...only, ...baseline], [...rulesOf(suite).keys()]);
}
