import type { Engine } from '@rulewright/protocol';
import { applicable, groupBy, type Suite } from '@rulewright/spec';
import { againstBaseline } from './baseline.js';
import type { Bench } from './bench.js';
import { Cases, lawsOf } from './cases.js';
import { assess, wantedBy } from './conclusion.js';
import { diagnose } from './diagnose.js';
import { explainMystery } from './investigate.js';
import { lineageOf } from './lineage.js';
import { openBench } from './open-bench.js';
import { PROTOCOL_RULES } from './protocol-rules.js';
import type { Report } from './report.js';
import { checkOptions, type RunOptions } from './run-options.js';
import { Schedule } from './schedule.js';
import { compileDossier, conclude, type Dossier, evidenceOf } from './shard-diagnosis.js';
import type { Evidence, ShardRecord } from './shard-report.js';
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
}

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
  const { seed = 1, only, baseline, signal, shard } = options;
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
  const findings = { ...tried, doubts, tally, referee: bench?.referee };
  const { ruleset, verdict, ...assessment } = assess(suite, findings, only);
  const report: Report = {
    format: 1,
    suite: VERSION,
    ruleset,
    ...(suite.edition.base && { proposal: lineageOf(suite.edition) }),
    ...(options.asBase && bench && { asBase: bench.claimed }),
    engine: opened.engine,
    verdict,
    seed,
    cases: tried.cases,
    calls: bench?.calls ?? 0,
    interrupted: signal?.aborted ?? false,
    ...assessment,
    ...(shard && { shard: { ...shard, ...recordOf(tried, tally, options) } }),
  };
  return baseline ? againstBaseline(report, baseline) : report;
}

function recordOf(
  { dossier = { clues: [], evidence: [], apart: [] }, doubts, notes }: Tried,
  tally: Tally,
  options: RunOptions,
): Omit<ShardRecord, 'index' | 'count'> {
  const { cases, time, only, baseline } = options;
  return {
    options: {
      cases,
      time,
      bail: bails(options),
      only: only?.slice(),
      baseline: baseline?.slice(),
    },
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
  const laws = lawsOf(suite).filter(({ id }) => wanted(id));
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
    only: options.only && wanted,
    onCase: (done) => options.onProgress?.({ stage: 'cases', done, total: schedule.total(done) }),
  });
  await trial.run();

  const groups = trial.leads.groups(bail);
  const onShrink = (id: string): void => options.onProgress?.({ stage: 'shrinking', id });
  const dossier = options.shard && (await compileDossier(bench, groups, onShrink));
  const lapses = await (dossier ? conclude([dossier], bail) : diagnose(bench, groups, onShrink));
  const doubts: string[] = [];
  const notes: string[] = [];
  for (const [cause, incidents] of groupBy(trial.mysteries, ({ breach }) => breach.cause)) {
    if (lapses.some(({ id }) => id === `protocol.${cause}`) || (bail && lapses.length > 0))
      continue;
    const lapse = await explainMystery(bench, cases, incidents);
    const once = `${incidents[0]?.breach.message} That could not be brought about again.`;
    if (lapse) {
      lapses.push(lapse);
      dossier?.apart.push({ index: Number.MAX_SAFE_INTEGER, evidence: evidenceOf(lapse) });
    } else {
      // A busy machine can make a sound engine late, but it cannot make it crash.
      (cause === 'hang' ? notes : doubts).push(once);
    }
  }

  const planned = options.time === undefined ? ` of ${schedule.total(trial.done)}` : '';
  const reasons = [
    bench.interrupted && 'The run was interrupted.',
    bench.lost,
    trial.gaveUp &&
      !bail &&
      `The engine broke down so often that the run stopped after ${trial.done}${planned} cases.`,
    trial.excuse &&
      `The engine declined ${trial.declined} requests, the first with: ${trial.excuse.message}\n` +
        'Claim only the features, and declare only the parameters, for which it takes every case.',
    options.only && 'A run with --only never certifies.',
  ];
  return {
    lapses,
    dossier,
    doubts: [...reasons.filter((one) => typeof one === 'string'), ...doubts],
    notes,
    cases: trial.done,
  };
}
