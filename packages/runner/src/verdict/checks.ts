import {
  type Claims,
  type Clause,
  describeNeeds,
  type Edition,
  exceptedIn,
  inForce,
  isLeftOut,
  lacking,
  recordOf,
  type Referee,
  valuesOf,
} from '@rulewright/spec';
import { featuresOf } from '../engines/negotiate.js';
import type { Assessment, Check, Failure, Status } from '../files/report.js';
import type { Coverage } from '../mistakes/coverage.js';
import { otherReadings } from './readings.js';
import type { Tally } from './tally.js';

/** What the counts of a run are read with. */
export interface Circumstances {
  failures: readonly Failure[];
  /** Whether a clause or law is among those asked for. */
  wanted?(id: string): boolean;
  /** Whether failing cases after the first were left as they are. */
  bailed?: boolean;
  /** Without it, a rule counts as exercised once it has decided something. */
  coverage?: ReadonlyMap<string, Coverage>;
}

/** What an engine has left out of the features that it claims. */
function leftOutBy(edition: Edition, { declared, parameters }: Claims): string[] {
  return [...new Set(exceptedIn(declared)), ...(edition.leftOut?.(declared, parameters) ?? [])];
}

/** An author who declares a value takes it for checked, so a note names those that only unclaimed rules speak of. */
function uncheckedValues(checks: readonly Check[], { declared }: Claims): string[] {
  const unchecked = Object.keys(recordOf(declared)).filter((name) => {
    const naming = checks.filter(({ text }) => text.includes(`\`${name}\``));
    return naming.length > 0 && naming.every(({ status }) => status === 'not-applicable');
  });
  return unchecked.length > 0
    ? [`Declared, but named only by rules that are not claimed: ${unchecked.join(', ')}.`]
    : [];
}

/** The parts of an assessment that follow from the counts. */
export function summaryOf(
  tally: Tally,
  judge: Referee,
  circumstances: Circumstances,
): Pick<Assessment, 'ruleset' | 'features' | 'leftOut' | 'checks' | 'readings' | 'notes'> {
  const { edition, features, parameters } = judge;
  const checks = (items: readonly Clause[], kind: Check['kind']): Check[] =>
    inForce(items, parameters).map((item) => checkOf(item, kind, tally, judge, circumstances));
  const all = [...checks(edition.clauses, 'clause'), ...checks(tally.laws, 'law')];
  const leftOut = leftOutBy(edition, judge);
  const unjudged = [...tally.unjudged]
    .sort()
    .map(([why, count]) => `Left unjudged, ${count} in all: ${why}`);
  return {
    ruleset: edition.id,
    features: {
      tested: [...features],
      notTested: featuresOf(edition).filter((id) => !features.has(id)),
    },
    ...(leftOut.length > 0 && { leftOut }),
    checks: all,
    readings: otherReadings(tally, edition),
    notes: [...unjudged, ...uncheckedValues(all, judge)],
  };
}

function checkOf(
  item: Clause,
  kind: Check['kind'],
  tally: Tally,
  judge: Referee,
  { failures, wanted = (): boolean => true, bailed = false, coverage }: Circumstances,
): Check {
  const { id, origin = 'source' } = item;
  const { brokenLaws } = tally;
  const unmet = lacking(item, judge);
  const exercised = tally.exercised.get(id) ?? 0;
  const [unjudged, hidden] = [tally.unanswered.get(id), tally.hidden.get(id)];
  const { mistakes, unnoticed = [], gap } = coverage?.get(id) ?? {};
  const lawBroken = brokenLaws.ids.has(id) && wanted(id);
  const cause = lawBroken
    ? brokenLaws.explanation(id, failures)
    : failures.find((one) => one.id === id || one.echoes?.includes(id))?.id;
  const status = statusOf({
    broken: cause !== undefined || (lawBroken && !bailed),
    'not-applicable': unmet.length > 0 || isLeftOut(item, judge),
    skipped: !wanted(id),
    unjudged:
      (unjudged ?? 0) > exercised + (tally.idle.get(id) ?? 0) ||
      (bailed && (lawBroken || tally.accused.has(id))),
    'not-exercised': exercised === 0 || gap !== undefined,
  });
  return {
    ...{ id, kind, text: item.text(valuesOf(judge)), origin, status, exercised },
    ...(mistakes && { mistakes }),
    ...(unnoticed.length > 0 && { unnoticed }),
    ...(unjudged && { unjudged }),
    ...(hidden && { hidden }),
    ...(status === 'not-applicable' && unmet.length > 0 && { needs: describeNeeds(unmet) }),
    ...(cause && cause !== id && { explainedBy: cause, inputs: brokenLaws.inputsOf(id) }),
  };
}

/** The first status that is true of a rule. If none is, the rule has held. */
function statusOf(facts: Record<Exclude<Status, 'held'>, boolean>): Status {
  return (Object.entries(facts).find(([, isTrue]) => isTrue)?.[0] ?? 'held') as Status;
}
