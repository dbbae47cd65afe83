import { entryFor } from './baseline.js';
import type { Bench } from './bench.js';
import type { Failure } from './report.js';
import { obstacleTo, reproduce } from './reproduce.js';
import type { Evidence } from './shard-report.js';
import { failureKey } from './signature.js';

/** What came of sending the inputs that a baseline holds. */
export interface ReplayedBaseline {
  lapses: Evidence[];
  /** The entries whose inputs do not fit this run, or got no answer that could be judged. */
  untried: string[];
  doubts: string[];
}

/** Whether a rare failure is met depends on the seed. Only its saved input shows whether it is gone. */
export async function replayBaseline(
  bench: Bench,
  failures: readonly Failure[],
): Promise<ReplayedBaseline> {
  const replayed: ReplayedBaseline = { lapses: [], untried: [], doubts: [] };
  for (const failure of failures) {
    const { input, inputs } = failure;
    const entry = entryFor(failure);
    if (obstacleTo(bench, failure)) {
      replayed.untried.push(entry);
      continue;
    }
    const { lapses, unanswered } = await reproduce(bench, failure);
    const same = lapses.find((one) => failureKey(one) === entry);
    if (same) replayed.lapses.push({ ...same, ...(inputs && { input, inputs }) });
    else replayed.lapses.push(...lapses);
    if (same || !unanswered) continue;
    replayed.untried.push(entry);
    replayed.doubts.push(
      `The baseline's input for ${failure.id} got no answer that could be judged.`,
    );
  }
  return replayed;
}
