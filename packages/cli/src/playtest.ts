import { type PlaytestOptions, type PlaytestReport, playtestSuites } from '@rulewright/runner';
import { suiteFor, type Target } from './target.js';

/**
 * Plays whole games between bots on this thread, and writes nothing.
 * @param after - rules to compare with the first, over the same dice
 * @throws UsageError if an edition or an option is wrong.
 */
export async function playtest(
  before: Target,
  after?: Target,
  options: PlaytestOptions = {},
): Promise<PlaytestReport> {
  return playtestSuites(
    suiteFor(before),
    after === undefined ? undefined : suiteFor(after),
    options,
  );
}
