import { groupBy } from '@rulewright/spec';
import type { CaseViolation } from '../cases/examine.js';
import { type Outcome, retry } from '../diagnosis/retry.js';
import type { EnginePool } from '../engines/engine-pool.js';
import type { Counterexample } from '../files/report.js';

const WORDS: Record<Exclude<Outcome, 'untried'>, string> = {
  fixed: 'Fixed',
  'still-failing': 'Still failing',
  'other-failure': 'Now failing another rule',
};

/** Tries the counterexamples of earlier runs, and says what has become of those that fit this one. */
export async function tryEarlier(
  pool: EnginePool,
  earlier: readonly Counterexample[],
): Promise<{ violations: CaseViolation[]; note: string | undefined }> {
  const tried = [];
  for (const saved of earlier) {
    if (!pool.overdue) tried.push({ id: saved.id, ...(await retry(pool, saved)) });
  }
  const byOutcome = groupBy(tried, ({ outcome }) => outcome);
  const sentences = Object.entries(WORDS).flatMap(([outcome, words]) => {
    const ids = new Set(byOutcome.get(outcome as Outcome)?.map(({ id }) => id));
    return ids.size > 0 ? `${words}: ${[...ids].join(', ')}.` : [];
  });
  return {
    violations: tried.flatMap(({ violations }) => violations),
    note:
      sentences[0] && ['The counterexamples of earlier runs were tried.', ...sentences].join(' '),
  };
}
