import type { Diff } from '../diff/diff-report.js';
import type { Report, Verdict } from '../files/report.js';

/** Any failure makes a run nonconformant. Without one, any doubt makes it inconclusive. */
export function verdictOf(failures: readonly unknown[], doubts: readonly string[]): Verdict {
  if (failures.length > 0) return 'nonconformant';
  return doubts.length > 0 ? 'inconclusive' : 'conformant';
}

/** Whether a run is inconclusive, or would be but for the failures that its baseline lists. */
export function provesTooLittle(outcome: Parameters<typeof exitCode>[0]): boolean {
  const { verdict, failures, doubts = [], interrupted } = outcome;
  const onlyKnown = failures.every(({ known }) => known);
  return verdict === 'inconclusive' || Boolean(interrupted) || (onlyKnown && doubts.length > 0);
}

/** The exit code for an outcome: 0 for success, 1 for failure and 3 for too little proof. */
export function exitCode(
  outcome: Pick<Report, 'verdict' | 'failures'> &
    Partial<Pick<Report, 'doubts' | 'stale' | 'interrupted'>>,
): 0 | 1 | 3 {
  const { failures, stale = [] } = outcome;
  if (stale.length > 0 || failures.some(({ known }) => !known)) return 1;
  return provesTooLittle(outcome) ? 3 : 0;
}

/**
 * Any change of behaviour makes the sides different. Without one, any doubt makes the comparison
 * inconclusive.
 */
export function diffVerdict({
  changes,
  doubts = [],
}: Diff): 'alike' | 'different' | 'inconclusive' {
  if (changes.length > 0) return 'different';
  return doubts.length > 0 ? 'inconclusive' : 'alike';
}
