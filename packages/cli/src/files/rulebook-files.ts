import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { checkFormat } from '@rulewright/runner';
import { listOf, recordOf } from '@rulewright/spec';
import { readJson, withFile } from './read.js';
import { notOurs, prepareFolder, replaceFile } from './write.js';

const INDEX = 'spec.json';
/** Only files of these kinds are removed when an earlier index lists them. */
const REMOVABLE = /^(pictures\/\w[\w.-]*\.svg|(code\/)?\w[\w.-]*\.md|schemas\/\w[\w.-]*\.json)$/;

/**
 * Writes a rulebook. It replaces an earlier one, and touches no other file.
 * @throws UsageError if a file of someone else's is in the way.
 */
export function writeRulebook(folder: string, files: ReadonlyMap<string, string>): void {
  prepareFolder(folder);
  const earlier = earlierFiles(join(folder, INDEX));
  const foreign = [...files.keys()].find(
    (name) => !earlier.has(name) && existsSync(join(folder, name)),
  );
  if (foreign) throw notOurs(join(folder, foreign), '--out');
  for (const name of earlier) {
    const path = join(folder, name);
    if (REMOVABLE.test(name) && !files.has(name))
      withFile(path, () => rmSync(path, { force: true }));
  }
  // The index goes first, so that a run that is cut short can be repeated.
  for (const name of new Set([INDEX, ...files.keys()])) {
    const path = join(folder, name);
    withFile(path, () => mkdirSync(dirname(path), { recursive: true }));
    replaceFile(path, files.get(name) ?? '');
  }
}

function earlierFiles(path: string): Set<string> {
  const index = existsSync(path) ? recordOf(readJson(path)) : {};
  if (typeof index.ruleset !== 'string' || !Array.isArray(index.files)) return new Set();
  withFile(path, () => checkFormat(index));
  return new Set([INDEX, ...listOf(index.files).map(String)]);
}
