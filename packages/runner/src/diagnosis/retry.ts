import { canonical } from '@rulewright/spec';
import type { CaseViolation } from '../cases/examine.js';
import { recount } from '../chance/recount.js';
import { meetsChance, wrongFrequency } from '../chance/wrong-frequency.js';
import type { EnginePool } from '../engines/engine-pool.js';
import { firstOfEach } from './diagnose.js';
import { obstacleTo, reproduce, type SavedCase } from './reproduce.js';
import { failureKey } from './signature.js';
import { Symptom } from './symptom.js';

/** What has become of a saved failure. */
export type Outcome = 'fixed' | 'still-failing' | 'other-failure' | 'untried';

/** What came of sending the inputs of a saved failure. */
export interface Retried {
  outcome: Outcome;
  violations: CaseViolation[];
  /** Why its inputs were not even sent. */
  obstacle?: string;
}

/**
 * Sends the inputs of a saved failure to a fresh copy of the engine. A clause that was charged after
 * shrinking or by an explanation stays charged for as long as it can account for the answer. A chance
 * is counted again, over many cases.
 */
export async function retry(
  pool: EnginePool,
  saved: SavedCase & { signature?: string },
): Promise<Retried> {
  const obstacle = obstacleTo(pool, saved);
  if (obstacle) return { outcome: 'untried', violations: [], obstacle };
  const { id, signature, input, inputs } = saved;
  const reproduced = await reproduce(pool, saved);
  const violations = firstOfEach(reproduced.violations);
  const mayBeBehind = (one: CaseViolation): boolean =>
    canonical(one.input) === canonical(input) &&
    new Symptom(pool.suite, pool.referee, one).guesses.some(({ clauses }) => clauses.includes(id));
  const same =
    violations.find((one) => (signature ? failureKey(one) === failureKey(saved) : one.id === id)) ??
    violations.find(mayBeBehind);
  if (same) {
    const again = { ...same, id, ...(inputs && { input, inputs }) };
    return {
      outcome: 'still-failing',
      violations: [again, ...violations.filter((one) => one !== same)],
    };
  }
  if (violations.length > 0) return { outcome: 'other-failure', violations };
  if (reproduced.unanswered) return { outcome: 'untried', violations };
  if (!meetsChance(pool.referee, id, input)) return { outcome: 'fixed', violations };
  const frequency = await recount(pool, id);
  if (frequency?.isWrong) {
    const violation = await wrongFrequency(pool.suite, pool.referee, frequency);
    return { outcome: 'still-failing', violations: [violation] };
  }
  const isShown = frequency?.mistakes.every(({ noticed }) => noticed);
  return { outcome: isShown ? 'fixed' : 'untried', violations };
}
