import { type Diff, type DiffOptions, diffSuites } from '@rulewright/runner';
import { suiteFor, type Target } from './target.js';

/**
 * Compares two editions or proposals, and writes nothing. They behave alike if `changes` is empty.
 * @throws UsageError if an edition or an option is wrong, or the two have no case in common.
 */
export async function diff(
  before: Target,
  after: Target,
  options: DiffOptions = {},
): Promise<Diff> {
  return diffSuites(suiteFor(before), suiteFor(after), options);
}
