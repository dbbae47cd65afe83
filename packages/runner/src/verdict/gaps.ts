import { type Baseline, names } from './baseline.js';
import type { Check } from '../files/report.js';
import { someOf } from '../diagnosis/words.js';

/** A rule that should have been exercised this often, and never was, did not miss by chance. */
const SURELY_EXERCISED = 20;
/** A rule that held had at most one lost case for each judged one. This many for each is no longer chance. */
const SURELY_WORSE = 4;

/** What a run with no failures, or with only known ones, has left unshown. */
export function gapsIn(
  checks: readonly Check[],
  cases: number,
  known: Baseline | undefined,
): { doubts: string[]; notes: string[] } {
  const open = checks.filter(({ status }) => status === 'not-exercised' || status === 'unjudged');
  const waiting = open.filter((one) => known && waitsForFix(one, cases, known));
  const worse = waiting.filter((one) => known && hasWorsened(one, cases, known));
  const lacking = (status: Check['status']): Check[] =>
    open.filter((one) => one.status === status && !waiting.includes(one));
  const said = (some: Check[], sentence: (ids: string) => string): string[] =>
    some.length > 0 ? [sentence(someOf(some.map(({ id }) => id)))] : [];
  return {
    doubts: [
      ...said(
        lacking('not-exercised'),
        (ids) =>
          `No generated case exercised ${ids}. Run more --cases, or see whether the engine ever does what they describe.`,
      ),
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
