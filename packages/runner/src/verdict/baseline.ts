import { describeNeeds, type Suite, unmetNeeds } from '@rulewright/spec';
import { lawsOf } from '../cases/cases.js';
import { featuresOf } from '../engines/negotiate.js';
import { fits } from './patterns.js';
import type { Failure, Report } from '../files/report.js';
import type { EarlierRun } from '../shards/shard-report.js';
import { failureKey, idOfKey, signatureOf, SIGNED_IDS } from '../diagnosis/signature.js';

/** The failures that a user knows of. */
export interface Baseline {
  /** Patterns of ids, or ids with their signatures. */
  entries: string[];
  /** If it was made from a report. */
  earlier?: EarlierRun;
  /** The entries whose saved inputs could not be replayed. */
  untried?: string[];
}

/** The entry for a failure of a report, whether or not that report has signatures. */
export function entryFor(failure: Failure): string {
  return failureKey({ id: failure.id, signature: signatureOf(failure) });
}

export function baselineOf(given: readonly string[] | Report | undefined): Baseline | undefined {
  if (!given || !('failures' in given)) return given && { entries: [...given] };
  const { failures, features, checks, cases } = given;
  // A user may have taken a failure out of the report, and what it explains then goes with it.
  const explained = checks.filter((one) => failures.some(({ id }) => id === one.explainedBy));
  const held = checks.filter(({ status }) => status === 'held');
  return {
    entries: failures.map(entryFor),
    earlier: {
      features: features.tested,
      ...(given.leftOut && { leftOut: given.leftOut }),
      broken: [
        ...failures.flatMap(({ id, echoes = [] }) =>
          SIGNED_IDS.includes(id) ? [] : [id, ...echoes],
        ),
        ...explained.map(({ id }) => id),
      ],
      held: held.map(({ id, exercised }) => [id, exercised / Math.max(1, cases)]),
    },
  };
}

/** Whether an entry names a rule or a failure. A bare `protocol.error` names every error. */
export function names(entry: string, one: Pick<Failure, 'id' | 'signature' | 'seenAs'>): boolean {
  return entry === failureKey(one) || [one.id, ...(one.seenAs ?? [])].some((id) => fits(id, entry));
}

/**
 * The failures, each marked as known or not. Many bugs share an id such as `protocol.error`, so an
 * entry that is only such an id stands for one of them. Where there are more, it excuses none.
 */
export function withKnown(failures: readonly Failure[], { entries, earlier }: Baseline): Failure[] {
  const exact = [
    ...entries.filter((entry) => !SIGNED_IDS.includes(entry)),
    ...(earlier?.broken ?? []),
  ];
  const isListed = (failure: Failure): boolean => exact.some((entry) => names(entry, failure));
  const unlisted = failures.filter((failure) => !isListed(failure));
  const isCounted = ({ id }: Failure): boolean =>
    unlisted.filter((one) => one.id === id).length <= entries.filter((one) => one === id).length;
  return failures.map((failure) => ({
    ...failure,
    known: isListed(failure) || isCounted(failure),
  }));
}

/** Advice for a baseline whose bare ids are too few for the failures that have them. */
export function adviceOnSignatures(failures: readonly Failure[], { entries }: Baseline): string[] {
  const ids = new Set(failures.filter(({ known }) => !known).map(({ id }) => id));
  return [...ids]
    .filter((id) => entries.includes(id))
    .map(
      (id) =>
        `The baseline's ${id} stands for one failure, and there are more. List each that you know of by the line that it shows.`,
    );
}

/** The entries that were tested and did not fail. */
export function staleEntries(
  { entries, untried = [] }: Baseline,
  { failures, checks, doubts }: Pick<Report, 'failures' | 'checks' | 'doubts'>,
): string[] {
  const tested = (entry: string): boolean => {
    if (entry.startsWith('protocol')) return doubts.length === 0;
    const own = checks.filter(({ id }) => fits(id, entry)).map(({ status }) => status);
    return own.includes('held') && !own.includes('unjudged') && !own.includes('broken');
  };
  return [...new Set(entries)].filter(
    (entry) =>
      tested(entry) && !untried.includes(entry) && !failures.some((one) => names(entry, one)),
  );
}

/** A doubt if an engine has stopped claiming something that the baseline speaks of. */
export function droppedClaims(
  suite: Suite,
  { entries, earlier }: Baseline,
  claimed: readonly string[],
  leftOut: readonly string[] = [],
): string[] {
  const claims = new Set(claimed);
  const rules = [...suite.edition.clauses, ...lawsOf(suite)];
  const lacking = entries.flatMap((entry) => {
    const unmet = rules
      .filter(({ id }) => fits(id, idOfKey(entry)))
      .map((rule) => unmetNeeds(rule, claims));
    return unmet.some(({ length }) => length === 0) ? [] : (unmet[0] ?? []);
  });
  const tested = featuresOf(suite.edition).filter((one) => earlier?.features.includes(one));
  const dropped = [
    ...tested.filter((one) => !claims.has(one)),
    ...lacking,
    ...leftOut.filter(
      (one) => entries.includes(one) || (earlier && !earlier.leftOut?.includes(one)),
    ),
  ];
  const named = [...new Set(dropped.map((need) => describeNeeds([need])))];
  if (named.length === 0) return [];
  return [
    `The baseline speaks of ${named.join(', ')}, which the engine does not claim. Claim it again, or make a new baseline.`,
  ];
}
