import { mergeShards, type Report } from '@rulewright/runner';
import { suiteFor, type Target } from './target.js';

/**
 * The report that one run would have given, from those of `certify` with each `shard`. If one is
 * missing, there is no certificate.
 * @throws UsageError if they are not all shards of the same run of this edition.
 */
export async function merge(target: Target, shards: readonly Report[]): Promise<Report> {
  return mergeShards(suiteFor(target), shards);
}
