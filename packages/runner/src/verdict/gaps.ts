import type { Edition } from '@rulewright/spec';
import type { Coverage } from '../mistakes/coverage.js';
import { type Baseline, names } from './baseline.js';
import type { Check } from '../files/report.js';
import { someOf } from '../diagnosis/words.js';

/** A rule that should have been exercised this often, and never was, did not miss by chance. */
const SURELY_EXERCISED = 20;
/** A rule that held had at most one lost case for each judged one. This many for each is no longer chance. */
const SURELY_WORSE = 4;

/** What is known of a run beside its checks. */
export interface Extent {
  edition: Edition;
  /** The generated cases that were played. */
  cases: number;
  /** Those of a default run. */
  usual: number | undefined;
  coverage: ReadonlyMap<string, Coverage> | undefined;
  /** Whether its time was up before it had tried all mistakes. */
  stopped: boolean;
}

/** Why some rules were not exercised, and what would help. */
function whyNotExercised(
  checks: readonly Check[],
  { edition, cases, usual = 0, coverage, stopped }: Extent,
): string[] {
  const count = (number: number): string => number.toLocaleString('en');
  const avoided = checks.filter(({ id }) => coverage?.get(id)?.gap === 'engine');
  const uncounted = checks.filter(({ id }) => coverage?.get(id)?.gap === 'draws');
  const missed = checks.filter((one) => !avoided.includes(one) && !uncounted.includes(one));
  const named = missed.map(({ id, exercised, unnoticed: [mistake] = [] }) =>
    exercised > 0 && mistake ? `${id} (if it ${mistake})` : id,
  );
  const advice = stopped
    ? 'The run was stopped before it had tried all wrong versions of the rules. Give it more --time.'
    : cases < usual
      ? `Run more --cases: a default run has ${count(usual)}.`
      : `That is a gap in the ruleset's cases, and no fault of the engine. Try another --seed. "rulewright check" lists such gaps.`;
  return [
    ...avoided.map(({ id, text }) => {
      const { occasion } = edition.clauses.find((one) => one.id === id) ?? {};
      const never = occasion
        ? `never let it come to this: ${occasion}. So ${id} could not be judged`
        : `never did what ${id} describes, although the cases gave it the chance`;
      return `In ${count(cases)} cases, the engine ${never}. The rule is: ${text}`;
    }),
    ...uncounted.map(
      ({ id, unnoticed: [mistake] = [] }) =>
        `The answers neither rule out nor show that ${id} ${mistake}. Its chance takes more draws: run more --cases.`,
    ),
    ...(named.length > 0
      ? [
          `No generated case exercised ${someOf(named)}, so a bug there could have gone unnoticed. ${advice}`,
        ]
      : []),
  ];
}

/** What a run with no failures, or with only known ones, has left unshown. */
export function gapsIn(
  checks: readonly Check[],
  extent: Extent,
  known: Baseline | undefined,
): { doubts: string[]; notes: string[] } {
  const { cases } = extent;
  const open = checks.filter(({ status }) => status === 'not-exercised' || status === 'unjudged');
  const waiting = open.filter((one) => known && waitsForFix(one, cases, known));
  const worse = waiting.filter((one) => known && hasWorsened(one, cases, known));
  const lacking = (status: Check['status']): Check[] =>
    open.filter((one) => one.status === status && !waiting.includes(one));
  const said = (some: Check[], sentence: (ids: string) => string): string[] =>
    some.length > 0 ? [sentence(someOf(some.map(({ id }) => id)))] : [];
  return {
    doubts: [
      ...whyNotExercised(lacking('not-exercised'), extent),
      ...said(
        lacking('unjudged'),
        (ids) =>
          `Too few cases of ${ids} got an answer that could be judged. Fix that first, or list these ids in a baseline too.`,
      ),
      ...said(
        worse,
        (ids) =>
          `A known failure has spread. These held in the baseline's run, and now cannot be judged: ${ids}.`,
      ),
    ],
    notes: said(waiting, (ids) => `These can hold only once the known failures are fixed: ${ids}.`),
  };
}

/**
 * Whether the known failures are what keeps a rule from holding. That would be no sign of too short a run,
 * or of an engine that has stopped answering. Its cases were answered wrongly, or some of them were judged.
 */
function waitsForFix(check: Check, cases: number, { entries }: Baseline): boolean {
  const { status, exercised, unjudged = 0, hidden = 0 } = check;
  if (status === 'not-exercised') return hidden > 0;
  if (entries.some((entry) => names(entry, check))) return true;
  // A law's cases are larger than most, so an error that is rare elsewhere may take all of them.
  return (exercised + hidden > 0 || check.kind === 'law') && unjudged <= cases / 2;
}

function hasWorsened(
  { id, exercised, unjudged = 0 }: Check,
  cases: number,
  { earlier }: Baseline,
): boolean {
  const [, share = 0] = earlier?.held.find(([held]) => held === id) ?? [];
  return share * cases >= SURELY_EXERCISED && unjudged >= exercised * SURELY_WORSE;
}
