import { lstatSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { UsageError } from '@rulewright/runner';
import { withFile } from '../files/read.js';

/** How many of the files that are in the way get named. */
const NAMED = 3;

/**
 * Writes texts by their paths within a folder: all of them, or none.
 * @throws UsageError if one exists, or cannot be written.
 */
export function writeNewFiles(folder: string, texts: Record<string, string>): void {
  const files = Object.entries(texts).map(([name, text]) => ({ path: join(folder, name), text }));
  const taken = files
    .map(({ path }) => path)
    .filter((path) => withFile(path, () => lstatSync(path, { throwIfNoEntry: false })));
  if (taken.length > 0) {
    const more = taken.length > NAMED ? ` and ${taken.length - NAMED} more` : '';
    throw new UsageError(
      `${taken.slice(0, NAMED).join(', ')}${more} ${taken.length > 1 ? 'exist' : 'exists'}, so nothing was written. Name another folder with --out.`,
    );
  }
  const written: string[] = [];
  try {
    for (const { path, text } of files) {
      withFile(path, () => {
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, text, { flag: 'wx' });
      });
      written.push(path);
    }
  } catch (error) {
    for (const path of written) rmSync(path);
    throw error;
  }
}
