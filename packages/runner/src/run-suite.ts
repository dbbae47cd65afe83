import type { Engine } from '@rulewright/protocol';
import { applicable, groupBy, type Suite } from '@rulewright/spec';
import { baselineOf, entryFor } from './baseline.js';
import type { Bench } from './bench.js';
import { Cases, lawsOf } from './cases.js';
import { assess, wantedBy } from './conclusion.js';
import { diagnose, firstOfEach } from './diagnose.js';
import { explainMystery } from './investigate.js';
import { MOST_SIGNATURES } from './leads.js';
import { lineageOf } from './lineage.js';
import { openBench } from './open-bench.js';
import { PROTOCOL_RULES } from './protocol-rules.js';
import { replayBaseline } from './replay-baseline.js';
import type { Report } from './report.js';
import { checkOptions, type RunOptions } from './run-options.js';
import { Schedule } from './schedule.js';
import { compileDossier, conclude, type Dossier, evidenceOf } from './shard-diagnosis.js';
import type { Evidence, ShardRecord } from './shard-report.js';
import { failureKey } from './signature.js';
import { Tally } from './tally.js';
import { Trial } from './trial.js';
import { VERSION } from './version.js';

/** What came of the cases of a run. */
interface Tried {
  lapses: Evidence[];
  /** For a shard. */
  dossier?: Dossier;
  doubts: string[];
  notes: string[];
  cases: number;
  defaultCases?: number;
  /** As in a baseline. */
  untried?: string[];
}

const LATE =
  'An answer took longer than --timeout, and that could not be brought about again with a longer wait. The machine may be busy. If the engine is that slow, raise --timeout.';

const untried = (doubt: string): Tried => ({ lapses: [], doubts: [doubt], notes: [], cases: 0 });
const bails = ({ bail, baseline }: RunOptions): boolean => Boolean(bail) && !baseline;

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
  const { seed = 1, only, signal, shard } = options;
  const tally = new Tally(suite.edition, lawsOf(suite));
  const opened = await openBench(suite, engine, options);
  const { bench } = opened;
  const tried = bench
    ? await tryEngine(bench, tally, { ...options, seed }).finally(() => bench.close())
    : untried(opened.doubt);
  if (opened.bench) tried.notes.unshift(...opened.notes);

  const part = shard && [
    `This is shard ${shard.index} of ${shard.count}. "rulewright merge" gives the verdict of all.`,
  ];
  const doubts = [...tried.doubts, ...(part ?? [])];
  const interrupted = signal?.aborted ?? false;
  const findings = {
    ...tried,
    doubts,
    tally,
    referee: bench?.referee,
    claimed: opened.engine?.features ?? [],
    partial: interrupted || shard !== undefined,
  };
  const listed = baselineOf(options.baseline);
  const baseline = listed && { ...listed, untried: tried.untried };
  const terms = { only, bail: bails(options), baseline };
  const { ruleset, verdict, ...assessment } = assess(suite, findings, terms);
  return {
    format: 1,
    suite: VERSION,
    ruleset,
    ...(suite.edition.base && { proposal: lineageOf(suite.edition) }),
    ...(options.asBase && bench && { asBase: bench.claimed }),
    engine: opened.engine,
    verdict,
    seed,
    cases: tried.cases,
    defaultCases: tried.defaultCases,
    calls: bench?.calls ?? 0,
    interrupted,
    ...assessment,
    ...(shard && { shard: { ...shard, ...recordOf(tried, tally, options) } }),
  };
}

function recordOf(
  { dossier = { clues: [], evidence: [], apart: [] }, doubts, notes, untried }: Tried,
  tally: Tally,
  options: RunOptions,
): Omit<ShardRecord, 'index' | 'count'> {
  const { cases, time, only } = options;
  const baseline = baselineOf(options.baseline);
  return {
    options: {
      cases,
      time,
      bail: bails(options),
      only: only?.slice(),
      baseline: baseline?.entries,
      earlier: baseline?.earlier,
    },
    untried,
    counts: tally.counts(),
    ...dossier,
    doubts,
    notes,
  };
}

async function tryEngine(
  bench: Bench,
  tally: Tally,
  options: RunOptions & { seed: number },
): Promise<Tried> {
  const { suite, referee } = bench;
  const wanted = wantedBy(options.only);
  const laws = lawsOf(suite);
  const cases = new Cases(referee, suite.generators, laws, options.seed, suite.leastCases);
  const rules = applicable([...suite.edition.clauses, ...laws], referee).map(({ id }) => id);
  if (![...rules, ...Object.keys(PROTOCOL_RULES)].some(wanted)) {
    return untried(
      'All that --only names needs features that are not tested. "rulewright explain" shows which.',
    );
  }
  const bail = bails(options);
  const schedule = new Schedule(cases, suite, options);
  const trial = new Trial(bench, tally, {
    cases,
    schedule,
    jobs: options.jobs ?? 1,
    bail,
    baselined: options.baseline !== undefined,
    only: options.only && wanted,
    onCase: (done) => options.onProgress?.({ stage: 'cases', done, total: schedule.total(done) }),
  });
  await trial.run();

  const groups = trial.leads.groups(bail);
  const onShrink = (id: string): void => options.onProgress?.({ stage: 'shrinking', id });
  const dossier = options.shard && (await compileDossier(bench, groups, onShrink));
  const lapses = await (dossier ? conclude([dossier], bail) : diagnose(bench, groups, onShrink));
  const keep = (lapse: Evidence): void => {
    lapses.push(lapse);
    dossier?.apart.push({ index: Number.MAX_SAFE_INTEGER, evidence: evidenceOf(lapse) });
  };
  const isFound = (key: string): boolean => lapses.some((one) => failureKey(one) === key);
  const doubts: string[] = [];
  const notes = bench.late ? [LATE] : [];
  for (const [key, incidents] of groupBy(trial.mysteries, (one) => one.key)) {
    if (isFound(key) || (bail && lapses.length > 0)) continue;
    const lapse = await explainMystery(bench, cases, incidents);
    const { breach } = incidents.find(({ hasty }) => !hasty) ?? {};
    if (lapse) keep(lapse);
    else if (breach) {
      // A busy machine can make a sound engine late, but it cannot make it crash.
      const remarks = breach.cause === 'hang' ? notes : doubts;
      remarks.push(`${breach.message} That could not be brought about again.`);
    }
  }

  const { baseline = [] } = options;
  const saved = 'failures' in baseline && !bench.interrupted ? baseline.failures : [];
  const unmet = saved.filter((one) => !isFound(entryFor(one)));
  const replayed = await replayBaseline(bench, unmet);
  for (const lapse of replayed.lapses) keep(lapse);

  return {
    lapses: firstOfEach(lapses),
    dossier,
    doubts: [...shortfalls(bench, trial, schedule, options), ...doubts, ...replayed.doubts],
    notes,
    cases: trial.done,
    defaultCases: cases.usual,
    untried: replayed.untried,
  };
}

/** Why the cases that were played prove less than they should. */
function shortfalls(bench: Bench, trial: Trial, schedule: Schedule, options: RunOptions): string[] {
  const planned = options.time === undefined ? ` of ${schedule.total(trial.done)}` : '';
  const stopped = `the run stopped after ${trial.done}${planned} cases`;
  const reasons = [
    bench.interrupted && 'The run was interrupted.',
    bench.lost,
    trial.gaveUp && !bails(options) && `The engine broke down so often that ${stopped}.`,
    trial.hopeless && `Not one answer could be judged, so ${stopped}.`,
    trial.excuse &&
      `The engine declined ${trial.declined} requests, the first with: ${trial.excuse.message}\n` +
        'Claim only the features, and declare only the parameters, for which it takes every case.',
    ...[...trial.leads.overflowing].map(
      (id) => `There are more than ${MOST_SIGNATURES} kinds of ${id}, and the rest are not shown.`,
    ),
    options.only && 'A run with --only never certifies.',
  ];
  return reasons.filter((one) => typeof one === 'string');
}
