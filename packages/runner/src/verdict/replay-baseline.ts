import { entryFor } from './baseline.js';
import type { EnginePool } from '../engines/engine-pool.js';
import type { Failure } from '../files/report.js';
import { retry } from '../diagnosis/retry.js';
import type { SavedViolation } from '../shards/shard-report.js';
import { signatureOf } from '../diagnosis/signature.js';

/** What came of sending the inputs that a baseline holds. */
export interface ReplayedBaseline {
  violations: SavedViolation[];
  /** The entries whose inputs do not fit this run, or got no answer that could be judged. */
  untried: string[];
  doubts: string[];
}

/** Whether a rare failure is met depends on the seed. Only its saved input shows whether it is gone. */
export async function replayBaseline(
  pool: EnginePool,
  failures: readonly Failure[],
): Promise<ReplayedBaseline> {
  const replayed: ReplayedBaseline = { violations: [], untried: [], doubts: [] };
  for (const failure of failures) {
    const saved = { ...failure, signature: signatureOf(failure) };
    const { outcome, violations, obstacle } = await retry(pool, saved);
    replayed.violations.push(...violations.slice(0, outcome === 'still-failing' ? 1 : undefined));
    if (outcome !== 'untried') continue;
    replayed.untried.push(entryFor(failure));
    if (obstacle) continue;
    replayed.doubts.push(
      `The baseline's input for ${failure.id} got no answer that could be judged.`,
    );
  }
  return replayed;
}
