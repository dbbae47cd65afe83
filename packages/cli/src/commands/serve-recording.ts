import { appendFileSync, statSync } from 'node:fs';
import { featuresOf, UsageError } from '@rulewright/runner';
import type { Edition } from '@rulewright/spec';
import { withFile } from '../files/read.js';

/**
 * Makes a function that adds one Tick to a file for `verify`.
 * @throws UsageError if the file has something in it, or cannot be written.
 */
export function openRecording(path: string, edition: Edition): (tick: object) => void {
  withFile(path, () => {
    appendFileSync(path, '');
    if (statSync(path).size > 0) throw new UsageError('It is not empty. It was left as it is.');
  });
  const header = { format: 1, ruleset: edition.id, features: featuresOf(edition) };
  return (tick) =>
    withFile(path, () => appendFileSync(path, `${JSON.stringify({ ...header, ...tick })}\n`));
}
