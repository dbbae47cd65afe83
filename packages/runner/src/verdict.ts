import type { Verdict } from './report.js';

/** One failure settles it. Without any, one doubt is enough to withhold the certificate. */
export function verdictOf(failures: readonly unknown[], doubts: readonly string[]): Verdict {
  if (failures.length > 0) return 'nonconformant';
  return doubts.length > 0 ? 'inconclusive' : 'conformant';
}
