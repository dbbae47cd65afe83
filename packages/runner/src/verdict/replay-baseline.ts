import { entryFor } from './baseline.js';
import type { EnginePool } from '../engines/engine-pool.js';
import type { Failure } from '../files/report.js';
import { obstacleTo, reproduce } from '../diagnosis/reproduce.js';
import type { SavedViolation } from '../shards/shard-report.js';
import { failureKey } from '../diagnosis/signature.js';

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
    const { input, inputs } = failure;
    const entry = entryFor(failure);
    if (obstacleTo(pool, failure)) {
      replayed.untried.push(entry);
      continue;
    }
    const { violations, unanswered } = await reproduce(pool, failure);
    const same = violations.find((one) => failureKey(one) === entry);
    if (same) replayed.violations.push({ ...same, ...(inputs && { input, inputs }) });
    else replayed.violations.push(...violations);
    if (same || !unanswered) continue;
    replayed.untried.push(entry);
    replayed.doubts.push(
      `The baseline's input for ${failure.id} got no answer that could be judged.`,
    );
  }
  return replayed;
}
