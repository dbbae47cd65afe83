// Generates the JSON Schemas from the types. With --check it writes nothing, and fails on drift.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createGenerator } from 'ts-json-schema-generator';
import { portable } from './portable-schema.js';

const RULESET = { input: 'Input', output: 'Output', answer: 'Answer', declared: 'Declared' };

/** For each project: the file that has the types, and each schema's name and type. */
const SOURCES: Record<string, { entry: string; types: Record<string, string> }> = {
  'packages/protocol': {
    entry: 'src/messages.ts',
    types: { request: 'Request', response: 'Response', description: 'Description' },
  },
  'packages/runner': {
    entry: 'src/files.ts',
    types: { report: 'Report', counterexample: 'Counterexample', vector: 'Vector', diff: 'Diff' },
  },
  'packages/report': { entry: 'src/rulebook/spec-index.ts', types: { spec: 'SpecIndex' } },
  'specs/arena-hero': {
    entry: 'src/messages/index.ts',
    types: { ...RULESET, parameters: 'ArenaParameters', plan: 'Plan', state: 'RecordedState' },
  },
  'specs/party': {
    entry: 'src/messages/index.ts',
    types: { ...RULESET, parameters: 'PartyParameters' },
  },
  'specs/scifi': {
    entry: 'src/messages/index.ts',
    types: { ...RULESET, parameters: 'ScifiParameters' },
  },
};

const stale: string[] = [];
for (const [project, { entry, types }] of Object.entries(SOURCES)) {
  const generator = createGenerator({
    path: `${project}/${entry}`,
    tsconfig: 'scripts/tsconfig.json',
    skipTypeCheck: true,
    additionalProperties: true,
  });
  for (const [name, type] of Object.entries(types)) {
    const file = `${project}/schemas/${name}.schema.json`;
    const text = `${JSON.stringify(portable(generator.createSchema(type)), null, 2)}\n`;
    if (existsSync(file) && readFileSync(file, 'utf8') === text) continue;
    stale.push(file);
    if (process.argv.includes('--check')) continue;
    mkdirSync(`${project}/schemas`, { recursive: true });
    writeFileSync(file, text);
  }
}
if (stale.length > 0 && process.argv.includes('--check')) {
  console.error(`These differ from their types. Run "npm run schemas":\n${stale.join('\n')}`);
  process.exitCode = 1;
}
