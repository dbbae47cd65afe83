import { join } from 'node:path';
import { plainText } from '@rulewright/report';
import type { Suite } from '@rulewright/spec';
import { writeRulebook } from '../files/rulebook-files.js';
import { rulebookOf } from '../rulebook.js';

/** @param name - by which the user named the suite */
export async function docsCommand(
  suite: Suite,
  name: string,
  flags: { out: string; code: boolean },
): Promise<number> {
  const { edition } = suite;
  const files = await rulebookOf(suite, name, flags.code);
  writeRulebook(flags.out, files);
  const first = join(flags.out, 'index.md');
  process.stdout.write(
    plainText(`Wrote ${files.size} files. The rulebook of ${edition.id} starts at ${first}.\n`),
  );
  return 0;
}
