import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeChanges } from './changes.js';
import { writeCommands } from './commands.js';
import { writeEngines } from './engines.js';
import { writeExamples } from './examples.js';
import { DOCS, GENERATED } from './folders.js';
import { writeRulebooks } from './rulebooks.js';
import { node } from './run.js';
import { makeRuns } from './runs.js';
import { writeSchemas } from './schemas.js';

/** Writes every page that comes from the spec, from the code or from a run. */
export async function generate(draft: boolean): Promise<void> {
  for (const folder of GENERATED) rmSync(join(DOCS, folder), { recursive: true, force: true });
  await Promise.all([
    makeRuns(draft),
    writeRulebooks(draft),
    node(['node_modules/typedoc/bin/typedoc']),
  ]);
  writeEngines(draft);
  writeChanges();
  writeCommands();
  writeSchemas();
  writeExamples();
}
