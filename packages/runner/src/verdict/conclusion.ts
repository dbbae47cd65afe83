import { referee as refereeOf } from '@rulewright/judge';
import type { Referee, Suite } from '@rulewright/spec';
import type { Cases } from '../cases/cases.js';
import { frequencyNote } from '../chance/odds.js';
import { wrongFrequency } from '../chance/wrong-frequency.js';
import { coverageOf } from '../mistakes/coverage.js';
import { summaryOf } from './checks.js';
import { overusedExcuses } from './readings.js';
import {
  adviceOnSignatures,
  type Baseline,
  droppedClaims,
  staleEntries,
  withKnown,
} from './baseline.js';
import { failureOf, rulesOf } from '../diagnosis/failure.js';
import { fold } from '../diagnosis/fold.js';
import { editionsAllowing } from '../diagnosis/other-editions.js';
import { gapsIn } from './gaps.js';
import { wantedBy } from './patterns.js';
import type { Assessment, Failure, Report } from '../files/report.js';
import type { SavedViolation } from '../shards/shard-report.js';
import type { Tally } from './tally.js';
import { verdictOf } from './verdict.js';

const RARE_OR_FIXED =
  'A list of ids cannot tell a failure that is fixed from one that this seed missed. A report can: give one that has the failure as the baseline.';

/** What a run has found, be it whole or put together from shards. */
export interface Findings {
  /** Absent if the engine could not be tried. */
  referee: Referee | undefined;
  /** Where its cases came from. It is absent if mistakes are not to be looked for, as in a shard. */
  source?: Cases;
  /** The features that the engine claims, tested or not. */
  claimed: readonly string[];
  tally: Tally;
  violations: readonly SavedViolation[];
  doubts: string[];
  notes: string[];
  /** The generated cases that were played. */
  cases: number;
  /** Whether those are not all of them, as in a shard or an interrupted run. */
  partial: boolean;
}

/** What the user has asked of a run. */
export interface Terms {
  only?: readonly string[];
  bail?: boolean;
  baseline?: Baseline;
  signal?: AbortSignal;
  /** When the run is to be over, on the clock of `performance`. */
  deadline?: number;
}

/** The verdict, and all that goes with it. */
export async function assess(
  suite: Suite,
  findings: Findings,
  terms: Terms,
): Promise<Assessment & Pick<Report, 'stale'>> {
  const { referee = refereeOf(suite.edition, [], {}), source, tally } = findings;
  const { only, bail, baseline, signal, deadline = Infinity } = terms;
  const failures = await failuresOf(suite, findings, terms);
  const tested = referee.features;
  const wanted = wantedBy(only);
  const nothingNew = failures.every(({ known }) => known);
  const evidence = {
    played: findings.cases,
    tally,
    wanted,
    stopped: (): boolean => !!signal?.aborted || performance.now() > deadline,
  };
  const coverage =
    source && nothingNew
      ? await coverageOf(suite, referee, { ...evidence, cases: source })
      : undefined;
  const summary = summaryOf(tally, referee, { failures, wanted, bailed: bail, coverage });
  const { checks } = summary;
  const doubts = [...findings.doubts];
  const notes = [...findings.notes, ...summary.notes];
  if (failures.length === 0)
    notes.push(...tally.frequencies().flatMap((one) => (one.draws > 0 ? frequencyNote(one) : [])));

  const silent = silentFeatures(suite, tested);
  // Gaps in coverage are reported only if no new failure, and no other doubt, could have caused them.
  if (doubts.length === 0 && nothingNew) {
    const run = {
      edition: suite.edition,
      cases: findings.cases,
      usual: source?.usual,
      coverage,
      stopped: evidence.stopped(),
    };
    const gaps = gapsIn(checks, run, failures.length > 0 ? baseline : undefined);
    doubts.push(...gaps.doubts, ...overusedExcuses(tally, suite.edition));
    notes.push(...gaps.notes);
    (silent.size === tested.size ? doubts : notes).push(...silent.values());
  }
  if (baseline && findings.referee)
    doubts.push(...droppedClaims(suite, baseline, findings.claimed, summary.leftOut));
  if (baseline) notes.push(...adviceOnSignatures(failures, baseline));

  const stale =
    baseline && (findings.partial ? [] : staleEntries(baseline, { failures, checks, doubts }));
  if (stale?.[0] && !baseline?.earlier) notes.push(RARE_OR_FIXED);

  const verdict = verdictOf(failures, doubts);
  const unshown = verdict === 'conformant' ? [...silent.keys()] : [];
  return {
    ruleset: summary.ruleset,
    verdict,
    failures,
    doubts,
    notes,
    features: {
      tested: summary.features.tested.filter((one) => !unshown.includes(one)),
      notTested: [...summary.features.notTested, ...unshown],
    },
    ...(summary.leftOut && { leftOut: summary.leftOut }),
    // A bug can look like another reading, so readings are reported only for an engine without failures.
    readings: failures.length > 0 || only ? [] : summary.readings,
    checks,
    ...(stale && { stale }),
  };
}

async function failuresOf(
  suite: Suite,
  { referee, tally, violations }: Findings,
  { only, bail, baseline }: Terms,
): Promise<Failure[]> {
  const wanted = wantedBy(only);
  // These are reported whatever --only names, since a case that it asks for may fail in one of these ways.
  const always = (id: string): boolean => id.startsWith('protocol.') || id === suite.determinism.id;
  const shown = violations.filter(({ id }) => wanted(id) || always(id));
  const laws = bail && shown.length > 0 ? [] : tally.brokenLaws.unexplainedBy(shown);
  const all = [...shown, ...laws.filter(({ id }) => wanted(id))];
  // A rule that was not broken in the baseline's run may have a new bug, however much it looks like an echo.
  const { broken } = baseline?.earlier ?? {};
  const mayFold = (echo: SavedViolation, cause: SavedViolation): boolean =>
    !broken?.includes(cause.id) || broken.includes(echo.id);
  const order = [...rulesOf(suite).keys()];
  const folded = referee ? fold(suite, referee, all, mayFold) : [];
  for (const frequency of tally.frequencies()) {
    if (!referee || !frequency.isWrong || !wanted(frequency.id) || (bail && all.length > 0))
      continue;
    const violation = await wrongFrequency(suite, referee, frequency);
    // Wrong answers are not counted, so a bug in the field that a chance decides skews the rest.
    const cause = folded.find(
      (one) =>
        one.violation.id === frequency.id ||
        (mayFold(violation, one.violation) &&
          one.violation.mismatches.some(({ field }) => frequency.fields.includes(field))),
    );
    if (cause) cause.echoes.push(violation);
    else folded.push({ violation, echoes: [] });
  }
  const failures = folded
    .sort((a, b) => order.indexOf(a.violation.id) - order.indexOf(b.violation.id))
    .map(({ violation, echoes }): Failure => {
      const rightIn = referee ? editionsAllowing(suite, referee, violation) : [];
      const others = [...new Set(echoes.map(({ id }) => id))].filter((id) => id !== violation.id);
      const seenAs = [...new Set([violation, ...echoes].flatMap((one) => one.seenAs ?? []))];
      return {
        ...failureOf(violation, suite, referee),
        ...(rightIn.length > 0 && { rightIn }),
        ...(others.length > 0 && { echoes: others }),
        ...(seenAs.length > 0 && { seenAs }),
      };
    });
  return baseline ? withKnown(failures, baseline) : failures;
}

/** The tested features that had nothing to show, each with the reason. */
function silentFeatures({ edition }: Suite, tested: ReadonlySet<string>): Map<string, string> {
  const silent = edition.features.filter(
    ({ id, tellsOf }) => tested.has(id) && tellsOf?.every((one) => !tested.has(one)),
  );
  return new Map(
    silent.map(({ id, tellsOf = [] }) => [
      id,
      `The feature ${id} is not certified, since it shows only together with one of ${tellsOf.join(', ')}.`,
    ]),
  );
}
