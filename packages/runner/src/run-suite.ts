import type { Engine } from '@rulewright/protocol';
import { applicable, groupBy, type Suite } from '@rulewright/spec';
import { againstBaseline } from './baseline.js';
import type { Bench } from './bench.js';
import { Cases, lawsOf } from './cases.js';
import { diagnose } from './diagnose.js';
import { withoutEchoes } from './echoes.js';
import { failureOf, rulesOf } from './failure.js';
import type { Limits } from './handshake.js';
import { explainMystery } from './investigate.js';
import { lineageOf } from './lineage.js';
import { checkFeatures } from './negotiate.js';
import { openBench } from './open-bench.js';
import { checkPatterns, fits } from './patterns.js';
import { PROTOCOL_RULES } from './protocol-rules.js';
import type { Check, Failure, Report } from './report.js';
import { Tally } from './tally.js';
import { Trial } from './trial.js';
import { UsageError } from './usage-error.js';
import { verdictOf } from './verdict.js';
import { VERSION } from './version.js';

/** How far a run has come. */
export type Progress =
  { stage: 'cases'; done: number; total: number } | { stage: 'shrinking'; id: string };

/** How to try an engine. */
export interface RunOptions extends Limits {
  /**
   * The same seed, options and engine give the same cases and the same verdict.
   * @defaultValue 1
   */
  seed?: number;
  /** The number of generated cases. The default is enough to certify. */
  cases?: number;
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
  /** Patterns of the ids of known failures. */
  baseline?: readonly string[];
  /** For a proposal: tries an engine that claims the edition under it, to see where it would fail. */
  asBase?: boolean;
  onProgress?(progress: Progress): void;
}

/** @throws UsageError if an option does not fit the suite. */
export function checkOptions(suite: Suite, options: RunOptions): void {
  const { features, only = [], baseline = [] } = options;
  const ranges = {
    seed: [-(2 ** 53), 2 ** 53],
    cases: [0, 2 ** 31 - 1],
    jobs: [1, 256],
    timeout: [1, 2 ** 31 - 1],
    startTimeout: [1, 2 ** 31 - 1],
  } as const;
  for (const [name, [min, max]] of Object.entries(ranges)) {
    const value = options[name as keyof typeof ranges] ?? 1;
    if (Number.isSafeInteger(value) && value >= min && value <= max) continue;
    throw new UsageError(`"${name}" must be a whole number from ${min} to ${max}, not ${value}.`);
  }
  if (options.asBase && !suite.edition.base) {
    throw new UsageError(`--as-base needs a proposal, and ${suite.edition.id} is none.`);
  }
  if (features) checkFeatures(suite.edition, features);
  checkPatterns([...only, ...baseline], [...rulesOf(suite).keys()]);
}

/**
 * Tries an engine against a suite. Whatever the engine does, the result is a report.
 * @throws UsageError if an option does not fit the suite.
 */
export async function runSuite(
  suite: Suite,
  engine: Engine,
  options: RunOptions = {},
): Promise<Report> {
  checkOptions(suite, options);
  const { seed = 1, only, baseline, signal } = options;
  const wanted = only && ((id: string): boolean => only.some((pattern) => fits(id, pattern)));
  const tally = new Tally(suite.edition, lawsOf(suite));
  const opened = await openBench(suite, engine, options);
  const { bench } = opened;
  const run = bench
    ? await tryEngine(bench, tally, { ...options, seed }, wanted).finally(() => bench.close())
    : { failures: [], doubts: [opened.doubt], notes: [], cases: 0 };

  const { failures } = run;
  const summary = tally.summary(bench?.referee.features ?? new Set(), failures, wanted);
  // Gaps are worth naming only where nothing else explains them.
  const doubts = run.doubts.length + failures.length === 0 ? gaps(summary.checks) : run.doubts;
  const report: Report = {
    format: 1,
    suite: VERSION,
    ruleset: summary.ruleset,
    ...(suite.edition.base && { proposal: lineageOf(suite.edition) }),
    ...(options.asBase && bench && { asBase: bench.claimed }),
    engine: opened.engine,
    verdict: verdictOf(failures, doubts),
    seed,
    cases: run.cases,
    calls: bench?.calls ?? 0,
    interrupted: signal?.aborted ?? false,
    failures,
    doubts,
    notes: [...(opened.bench ? opened.notes : []), ...run.notes, ...summary.notes],
    features: summary.features,
    // A bug can pass for a reading, so they are told only of an engine that shows none.
    readings: failures.length > 0 || only ? [] : summary.readings,
    checks: summary.checks,
  };
  return baseline ? againstBaseline(report, baseline) : report;
}

async function tryEngine(
  bench: Bench,
  tally: Tally,
  options: RunOptions & { seed: number },
  only: ((id: string) => boolean) | undefined,
): Promise<Pick<Report, 'failures' | 'doubts' | 'notes' | 'cases'>> {
  const { suite, referee } = bench;
  const laws = lawsOf(suite).filter(({ id }) => only?.(id) ?? true);
  const cases = new Cases(referee, suite.generators, laws, options.seed, suite.leastCases);
  const rules = applicable([...suite.edition.clauses, ...laws], referee).map(({ id }) => id);
  if (only && ![...rules, ...Object.keys(PROTOCOL_RULES)].some(only)) {
    const doubt =
      'All that --only names needs features that are not tested. "rulewright explain" shows which.';
    return { failures: [], doubts: [doubt], notes: [], cases: 0 };
  }
  const total = options.cases ?? cases.usual;
  const bail = Boolean(options.bail) && !options.baseline;
  const onCase = (done: number): void => options.onProgress?.({ stage: 'cases', done, total });
  const trial = new Trial(bench, tally, {
    cases,
    count: total,
    jobs: options.jobs ?? 1,
    bail,
    only,
    onCase,
  });
  await trial.run();

  const { leads } = trial;
  const groups = bail && leads.first ? [[leads.first]] : leads.groups();
  const lapses = await diagnose(bench, groups, (id) =>
    options.onProgress?.({ stage: 'shrinking', id }),
  );
  const doubts: string[] = [];
  const notes: string[] = [];
  for (const [cause, incidents] of groupBy(trial.mysteries, ({ breach }) => breach.cause)) {
    if (lapses.some(({ id }) => id === `protocol.${cause}`) || (bail && lapses.length > 0))
      continue;
    const lapse = await explainMystery(bench, cases, incidents);
    const once = `${incidents[0]?.breach.message} That could not be brought about again.`;
    // A busy machine can make a sound engine late, but it cannot make it crash.
    if (lapse) lapses.push(lapse);
    else (cause === 'hang' ? notes : doubts).push(once);
  }

  const reasons = [
    bench.interrupted && 'The run was interrupted.',
    bench.lost,
    trial.gaveUp &&
      !bail &&
      `The engine broke down so often that the run stopped after ${trial.done} of ${total} cases.`,
    trial.excuse &&
      `The engine declined ${trial.declined} requests, the first with: ${trial.excuse.message}\n` +
        'Claim only the features, and declare only the parameters, for which it takes every case.',
    only && 'A run with --only never certifies.',
  ];
  const order = [...rulesOf(suite).keys()];
  const failures: Failure[] = lapses
    .filter(({ id }) => !only || only(id) || id.startsWith('protocol.'))
    .sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id))
    .map((lapse) => failureOf(lapse, suite, bench.referee));
  return {
    failures: withoutEchoes(failures, bench),
    doubts: [...reasons.filter((one) => typeof one === 'string'), ...doubts],
    notes,
    cases: trial.done,
  };
}

function gaps(checks: readonly Check[]): string[] {
  const ids = checks.filter(({ status }) => status === 'not-exercised').map(({ id }) => id);
  if (ids.length === 0) return [];
  const some =
    ids.length > 8 ? `${ids.slice(0, 8).join(', ')} and ${ids.length - 8} more` : ids.join(', ');
  return [
    `No generated case exercised ${some}. Run more --cases, or see whether the engine ever does what they describe.`,
  ];
}
