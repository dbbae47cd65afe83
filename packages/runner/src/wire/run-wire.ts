import { referee } from '@rulewright/judge';
import type { Credentials, Wire, WireClient } from '@rulewright/probes';
import { Dice, type Suite } from '@rulewright/spec';
import { baselineOf, staleEntries, withKnown } from '../verdict/baseline.js';
import { randomFor } from '../cases/cases.js';
import { rulesOf } from '../diagnosis/failure.js';
import { lineageOf } from '../rulesets/lineage.js';
import { summaryOf } from '../verdict/checks.js';
import { fits, wantedBy } from '../verdict/patterns.js';
import type { Check, Report } from '../files/report.js';
import { checkOptions, type RunOptions } from '../run-options.js';
import { UsageError } from '../usage-error.js';
import { verdictOf } from '../verdict/verdict.js';
import { VERSION } from '../version.js';
import { Findings } from './findings.js';
import { Redactor } from './redactor.js';
import { Visitor } from './visitor.js';
import { WIRE, withWire } from './with-wire.js';

/** The players who take part in a run. Any others in the credentials are left alone. */
const MOST_PLAYERS = 16;

/** How to try a server. `startTimeout` limits the wait for what it does at its own pace, such as a Tick. */
export type WireOptions = Pick<
  RunOptions,
  'seed' | 'bail' | 'only' | 'baseline' | 'timeout' | 'startTimeout' | 'signal' | 'onProgress'
>;

/** The way to one server. What goes wrong on it is thrown as a {@link ProbeStopped}. */
export interface ServerLink extends WireClient {
  /** The one address that it reaches. */
  readonly address: string;
  /** The requests that were answered, openings of sockets included. */
  readonly calls: number;
  /** Ends every request and socket. */
  close(): void;
}

/**
 * Holds the options of a server's run against a suite.
 * @throws UsageError if the suite has no servers, or the credentials or an option do not fit it.
 */
export function checkWireOptions(
  suite: Suite,
  credentials: Credentials,
  options: WireOptions,
): Wire {
  const { edition } = suite;
  const wire = suite.wire as Wire | undefined;
  if (!wire) throw new UsageError(`${edition.id} has no clauses for servers.`);
  checkOptions(withWire(suite), options);
  const objection = wire.objection?.(credentials);
  if (objection) throw new UsageError(objection);
  return wire;
}

/**
 * Tries a running server as its clients would. Whatever the server does, the result is a report.
 * @param connect - gets the milliseconds for one answer
 * @throws UsageError if the suite has no servers, or the credentials or an option do not fit it.
 */
export async function runWire(
  suite: Suite,
  connect: (timeout: number) => ServerLink,
  credentials: Credentials,
  options: WireOptions = {},
): Promise<Report> {
  const wire = checkWireOptions(suite, credentials, options);
  const { edition } = suite;
  const { seed = 1, timeout = 5000, startTimeout = 30_000, only, signal } = options;
  const baseline = baselineOf(options.baseline);
  const whole = withWire(suite);
  const wanted = wantedBy(only);
  const redactor = new Redactor(credentials.players.map(({ token }) => token));
  const findings = new Findings(whole, redactor, wanted);
  const link = connect(timeout);
  const dice = new Dice(randomFor(seed, 0, 0));
  const playing = { ...credentials, players: credentials.players.slice(0, MOST_PLAYERS) };
  const visitor = new Visitor(edition, link, playing, dice, timeout, startTimeout, findings);

  const { probes } = wire;
  const bails = (): boolean => Boolean(options.bail) && !baseline && findings.failures.size > 0;
  let cases = 0;
  const table = wire.seat(visitor);
  const joined = await visitor.runProbe(() => wire.join(visitor, table));
  for (const [index, probe] of probes.entries()) {
    if (!joined || visitor.stopped || bails()) break;
    if (await visitor.runProbe(() => probe(visitor, table))) cases++;
    options.onProgress?.({ stage: 'cases', done: index + 1, total: probes.length });
  }
  link.close();
  if (!bails()) await visitor.runProbe(() => wire.review?.(visitor, table));

  const order = [...rulesOf(whole).keys()];
  const found = [...findings.failures.values()]
    .slice(0, bails() ? 1 : undefined)
    .sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
  const failures = baseline ? withKnown(found, baseline) : found;
  const reached = joined || failures.length > 0;
  const { features, checks } = summaryOf(
    findings.tally,
    referee(whole.edition, reached ? [WIRE] : [], {}),
    { failures, wanted },
  );
  const own = checks
    .filter(({ id, status }) => fits(id, WIRE) || status === 'broken')
    .map((one): Check => {
      const needs = one.status === 'not-exercised' && findings.waived.get(one.id);
      return needs ? { ...one, status: 'not-applicable', needs } : one;
    });
  const doubts = [...findings.doubts];
  if (reached && !visitor.stopped && doubts.length === 0 && failures.every(({ known }) => known))
    doubts.push(...gaps(own));
  if (only) doubts.push('A run with --only never certifies.');
  const interrupted = signal?.aborted ?? false;
  return {
    format: 1,
    suite: VERSION,
    ruleset: edition.id,
    ...(edition.base && { proposal: lineageOf(edition) }),
    ...(reached && {
      engine: { name: link.address, version: '', features: [WIRE], parameters: {} },
    }),
    server: link.address,
    verdict: verdictOf(failures, doubts),
    seed,
    cases,
    calls: link.calls,
    interrupted,
    failures,
    doubts,
    notes: [
      ...findings.notes,
      ...noteOnOtherClauses(checks.filter(({ id }) => !own.some((one) => one.id === id))),
    ],
    features,
    readings: [],
    checks: own,
    ...(baseline && {
      stale: interrupted ? [] : staleEntries(baseline, { failures, checks: own, doubts }),
    }),
  };
}

function gaps(checks: readonly Check[]): string[] {
  const ids = checks.filter(({ status }) => status === 'not-exercised').map(({ id }) => id);
  return ids.length > 0 ? [`No probe exercised ${ids.join(', ')}.`] : [];
}

function noteOnOtherClauses(others: readonly Check[]): string[] {
  const { length } = others.filter(({ exercised, status }) => exercised && status !== 'skipped');
  const text = `What the clients saw also kept to ${length} of the game's other clauses. Only an adapter can certify those.`;
  return length > 0 ? [text] : [];
}
