import type { Engine } from '@rulewright/protocol';
import { applicable, groupBy, type Suite } from '@rulewright/spec';
import { baselineOf, entryFor } from './verdict/baseline.js';
import type { EnginePool } from './engines/engine-pool.js';
import { Cases, lawsOf } from './cases/cases.js';
import { areUnsettled } from './chance/odds.js';
import { wantedMistakes } from './mistakes/learn.js';
import { Watch } from './mistakes/watch.js';
import { assess } from './verdict/conclusion.js';
import { wantedBy } from './verdict/patterns.js';
import { diagnose, firstOfEach } from './diagnosis/diagnose.js';
import { fold } from './diagnosis/fold.js';
import { fittingEditions } from './diagnosis/other-editions.js';
import { Previews } from './diagnosis/previews.js';
import { explainBreakdown } from './diagnosis/unstable.js';
import { MOST_SIGNATURES } from './diagnosis/failing-cases.js';
import { lineageOf } from './rulesets/lineage.js';
import { openPool } from './engines/open-pool.js';
import { PROTOCOL_RULES } from './engines/protocol-rules.js';
import { tryEarlier } from './verdict/earlier.js';
import { replayBaseline } from './verdict/replay-baseline.js';
import type { Report } from './files/report.js';
import { checkOptions, type RunOptions } from './run-options.js';
import { Schedule } from './cases/schedule.js';
import {
  diagnoseShard,
  conclude,
  type ShardDiagnosis,
  forSaving,
} from './shards/shard-diagnosis.js';
import type { SavedViolation, ShardRecord } from './shards/shard-report.js';
import { failureKey } from './diagnosis/signature.js';
import { Tally } from './verdict/tally.js';
import { CaseRunner } from './cases/case-runner.js';
import { type Threads, Workers } from './threads/workers.js';
import { VERSION } from './version.js';

/** What came of the cases of a run. */
interface Tried {
  violations: SavedViolation[];
  /** For a shard. */
  diagnosis?: ShardDiagnosis;
  doubts: string[];
  notes: string[];
  cases: number;
  reached?: number;
  source?: Cases;
  /** As in a baseline. */
  untried?: string[];
}

/** How often a default run may go on for as many cases again, while a chance is in doubt. */
const MOST_EXTENSIONS = 9;

const LATE =
  'An answer took longer than --timeout, and that could not be brought about again with a longer wait. The machine may be busy. If the engine is that slow, raise --timeout.';

const untried = (doubt: string): Tried => ({
  violations: [],
  doubts: [doubt],
  notes: [],
  cases: 0,
});
const bails = ({ bail, baseline }: RunOptions): boolean => Boolean(bail) && !baseline;

/**
 * Tries an engine against a suite. Whatever the engine does, the result is a report.
 * @param threads - for a bundled edition. They change nothing in the report.
 * @throws UsageError if an option does not fit the suite.
 */
export async function runSuite(
  suite: Suite,
  engine: Engine,
  options: RunOptions = {},
  threads?: Threads,
): Promise<Report> {
  checkOptions(suite, options);
  const { seed = 1, only, signal, shard } = options;
  const tally = new Tally(lawsOf(suite));
  const deadline = performance.now() + (options.time ?? Infinity);
  const opened = await openPool(suite, engine, options);
  const { pool } = opened;
  pool?.endAt(deadline);
  // Cases that are in flight at a first failure are counted, so with threads the count would vary.
  const workers = pool && !bails(options) ? workersFor(pool, threads, seed, only) : undefined;
  const tried = pool
    ? await tryEngine(pool, tally, workers, { ...options, seed }).finally(() =>
        Promise.all([pool.close(), workers?.close()]),
      )
    : untried(opened.doubt);
  if (opened.pool) tried.notes.unshift(...opened.notes);

  const part = shard && [
    `This is shard ${shard.index} of ${shard.count}. "rulewright merge" gives the verdict of all.`,
  ];
  const doubts = [...tried.doubts, ...(part ?? [])];
  const partial = (signal?.aborted ?? false) || shard !== undefined;
  const findings = {
    ...tried,
    doubts,
    tally,
    referee: pool?.referee,
    claimed: opened.engine?.features ?? [],
    source: partial ? undefined : tried.source,
    partial,
  };
  const listed = baselineOf(options.baseline);
  const baseline = listed && { ...listed, untried: tried.untried };
  const terms = { only, bail: bails(options), baseline, signal, deadline };
  const { ruleset, verdict, ...assessment } = await assess(suite, findings, terms);
  return {
    format: 1,
    suite: VERSION,
    ruleset,
    ...(suite.edition.base && { proposal: lineageOf(suite.edition) }),
    ...(options.asBase && pool && { asBase: pool.claimed }),
    engine: opened.engine,
    verdict,
    seed,
    cases: tried.cases,
    ...(options.time !== undefined && { reached: tried.reached ?? 0 }),
    defaultCases: tried.source?.usual,
    calls: pool?.calls ?? 0,
    interrupted: signal?.aborted ?? false,
    ...assessment,
    ...(shard && { shard: { ...shard, ...recordOf(tried, tally, options) } }),
  };
}

function workersFor(
  { suite, referee: { features, declared } }: EnginePool,
  threads: Threads | undefined,
  seed: number,
  only: RunOptions['only'],
): Workers | undefined {
  const terms = { edition: suite.edition.id, features: [...features], declared, seed, only };
  return threads?.workers ? new Workers(threads, terms) : undefined;
}

function recordOf(
  { diagnosis = { clues: [], evidence: [], apart: [] }, doubts, notes, untried }: Tried,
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
    ...diagnosis,
    doubts,
    notes,
  };
}

async function tryEngine(
  pool: EnginePool,
  tally: Tally,
  workers: Workers | undefined,
  options: RunOptions & { seed: number },
): Promise<Tried> {
  const { suite, referee } = pool;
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
  const earlier = await tryEarlier(pool, options.shard ? [] : (options.earlier ?? []));
  if (earlier.note) options.onNews?.({ kind: 'earlier', text: earlier.note });
  const watch = new Watch(referee, cases, () => wantedMistakes(suite, referee, wanted));
  const schedule = new Schedule(cases, suite, options, pool.deadline);
  const previews = new Previews(pool, cases, { ...options, bail });
  const runner = new CaseRunner(pool, tally, {
    watch,
    previews,
    cases,
    schedule,
    jobs: options.jobs ?? 1,
    workers,
    bail,
    baselined: options.baseline !== undefined,
    only: options.only && wanted,
    onCase: (done) => options.onProgress?.({ stage: 'cases', done, total: schedule.total(done) }),
  });
  await runner.run();
  const isDefault = (options.cases ?? options.time ?? options.shard) === undefined;
  for (let more = 0; isDefault && more < MOST_EXTENSIONS; more++) {
    if (runner.done < schedule.count || runner.log.failingCases.count > 0) break;
    if (!areUnsettled(tally.frequencies().filter(({ id }) => wanted(id)))) break;
    schedule.count += cases.usual;
    await runner.run();
  }

  const groups = runner.log.failingCases.groups(bail);
  const onShrink = (id: string, tried: number): void =>
    options.onProgress?.({ stage: 'shrinking', id, tried });
  const diagnosis = options.shard && (await diagnoseShard(pool, groups, cases, onShrink));
  const violations = await (diagnosis
    ? conclude([diagnosis], bail)
    : diagnose(pool, groups, cases, onShrink));
  if (!diagnosis && (pool.interrupted || pool.overdue)) violations.unshift(...previews.shown);
  const keep = (violation: SavedViolation): void => {
    violations.push(violation);
    diagnosis?.apart.push({ index: Number.MAX_SAFE_INTEGER, evidence: forSaving(violation) });
  };
  const isFound = (key: string): boolean => violations.some((one) => failureKey(one) === key);
  const doubts: string[] = [];
  const notes = [earlier.note, pool.late && LATE].filter((one) => typeof one === 'string');
  for (const [key, breakdowns] of groupBy(runner.log.unexplained, (one) => one.key)) {
    if (isFound(key) || (bail && violations.length > 0)) continue;
    const violation = await explainBreakdown(pool, cases, breakdowns);
    const { protocolError } = breakdowns.find(({ hasty }) => !hasty) ?? {};
    if (violation) keep(violation);
    else if (protocolError) {
      // A busy machine can make a sound engine late, but it cannot make it crash.
      const remarks = protocolError.cause === 'hang' ? notes : doubts;
      remarks.push(`${protocolError.message} That could not be brought about again.`);
    }
  }

  const { baseline = [] } = options;
  const saved = 'failures' in baseline && !pool.interrupted ? baseline.failures : [];
  const unmet = saved.filter((one) => !isFound(entryFor(one)));
  const replayed = await replayBaseline(pool, unmet);
  for (const violation of replayed.violations) keep(violation);
  for (const violation of earlier.violations) {
    const met = violations.some((one) => one.seenAs?.includes(violation.id));
    if (met || isFound(failureKey(violation)) || (bail && violations.length > 0)) continue;
    const folded = fold(suite, referee, [...violations, violation]);
    if (!folded.some(({ echoes }) => echoes.includes(violation))) keep(violation);
  }

  if (!options.shard && !options.baseline && !options.only && !pool.interrupted && !pool.overdue)
    notes.push(...(await fittingEditions(pool, violations, options.seed)));
  // A new failure settles the verdict, whatever the cases would have noticed.
  if (!pool.interrupted && (violations.length === 0 || options.baseline || options.only)) {
    const stopped = (): boolean => pool.overdue;
    const tries = await watch.tries(options.shard !== undefined, stopped, workers?.noticing);
    tally.mistakes.push(...tries);
  }
  return {
    violations: firstOfEach(violations),
    diagnosis,
    doubts: [...shortfalls(pool, runner, schedule, options), ...doubts, ...replayed.doubts],
    notes,
    cases: runner.done,
    reached: schedule.reached,
    source: cases,
    untried: replayed.untried,
  };
}

/** Why the cases that were played prove less than they should. */
function shortfalls(
  pool: EnginePool,
  runner: CaseRunner,
  schedule: Schedule,
  options: RunOptions,
): string[] {
  const planned = options.time === undefined ? ` of ${schedule.total(runner.done)}` : '';
  const stopped = `the run stopped after ${runner.done}${planned} cases`;
  const reasons = [
    pool.interrupted && 'The run was interrupted.',
    pool.lost,
    runner.cutShort && 'The time ran out while the engine still owed answers. Give it more --time.',
    runner.gaveUp && !bails(options) && `The engine broke down so often that ${stopped}.`,
    runner.hopeless && `Not one answer could be judged, so ${stopped}.`,
    runner.log.excuse &&
      `The engine declined ${runner.log.declined} requests, the first with: ${runner.log.excuse.message}\n` +
        'Claim only the features, and declare only the parameters, for which it takes every case.',
    ...[...runner.log.failingCases.overflowing].map(
      (id) => `There are more than ${MOST_SIGNATURES} kinds of ${id}, and the rest are not shown.`,
    ),
    options.only && 'A run with --only never certifies.',
  ];
  return reasons.filter((one) => typeof one === 'string');
}
