import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { firstAndLast, suites } from '@rulewright/cli/catalogue';
import { writeChanges } from './changes.js';
import { writeCommands } from './commands.js';
import { writeEngines } from './engines.js';
import { writeExamples } from './examples.js';
import { DOCS, GENERATED } from './folders.js';
import { writeRulebooks } from './rulebooks.js';
import { node } from './run.js';
import { makeRuns } from './runs.js';
import { writeSchemas } from './schemas.js';

/** What a quick build does without. */
export interface Shortcuts {
  /** Runs few cases, so that the reports and the diffs prove little, and has only each game's first and last edition. */
  fewCases: boolean;
  /** Has the code of one edition only. Highlighting code is half of a build. */
  littleCode: boolean;
}

/** Writes every page that comes from the spec, from the code or from a run. */
export async function generate({ fewCases, littleCode }: Shortcuts): Promise<void> {
  for (const folder of GENERATED) rmSync(join(DOCS, folder), { recursive: true, force: true });
  const editions = (fewCases ? firstAndLast : suites).map(({ edition }) => edition.id);
  await Promise.all([
    makeRuns(editions, fewCases),
    writeRulebooks(editions, littleCode),
    node(['node_modules/typedoc/bin/typedoc']),
  ]);
  writeEngines(fewCases);
  writeChanges(editions);
  writeCommands();
  writeSchemas();
  writeExamples();
}
