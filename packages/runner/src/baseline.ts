import { fits } from './patterns.js';
import type { Report } from './report.js';

/** A report in which the failures that a baseline lists are marked, and its stale entries named. */
export function againstBaseline(report: Report, baseline: readonly string[]): Report {
  const failures = report.failures.map((failure) => ({
    ...failure,
    known: baseline.some((pattern) => fits(failure.id, pattern)),
  }));
  const { engine, calls, interrupted, shard } = report;
  const finished = engine !== undefined && calls > 0 && !interrupted && !shard;
  const tested = (pattern: string): boolean =>
    pattern.startsWith('protocol') ||
    report.checks.some(({ id, status }) => status === 'held' && fits(id, pattern));
  const stale = baseline.filter(
    (pattern) => finished && tested(pattern) && !failures.some(({ id }) => fits(id, pattern)),
  );
  return { ...report, failures, stale };
}

/** The exit code for an outcome: 0 for success, 1 for failure and 3 for too little proof. */
export function exitCode(
  outcome: Pick<Report, 'verdict' | 'failures'> & Partial<Pick<Report, 'stale' | 'interrupted'>>,
): 0 | 1 | 3 {
  const { verdict, failures, stale = [], interrupted } = outcome;
  if (stale.length > 0 || failures.some(({ known }) => !known)) return 1;
  return verdict === 'inconclusive' || interrupted ? 3 : 0;
}
