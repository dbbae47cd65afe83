import { join } from 'node:path';
import { plainText, rulebookFiles } from '@rulewright/report';
import type { Suite } from '@rulewright/spec';
import { catchesOf } from '../catches.js';
import { writeRulebook } from '../files/rulebook-files.js';
import { sourcesOf } from '../rulesets/sources.js';

/** @param name - by which the user named the suite */
export function docsCommand(
  suite: Suite,
  name: string,
  flags: { out: string; code: boolean },
): number {
  const { edition } = suite;
  const files = rulebookFiles(suite, {
    sources: flags.code ? sourcesOf(edition, name) : [],
    faults: catchesOf(edition),
  });
  writeRulebook(flags.out, files);
  const first = join(flags.out, 'index.md');
  process.stdout.write(
    plainText(`Wrote ${files.size} files. The rulebook of ${edition.id} starts at ${first}.\n`),
  );
  return 0;
}
