// Generates a project's JSON Schemas from its types, as "schemas" in its package.json lists them.
// With --check it writes nothing, and fails on drift.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createGenerator } from 'ts-json-schema-generator';
import { portable } from './portable-schema.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { check: { type: 'boolean', default: false } },
});
const [project] = positionals;
const { schemas } = JSON.parse(readFileSync(`${project}/package.json`, 'utf8')) as {
  /** The file that has the types, and each schema's name and type. */
  schemas: { source: string; types: Record<string, string> };
};

const generator = createGenerator({
  path: `${project}/${schemas.source}`,
  tsconfig: 'scripts/tsconfig.json',
  skipTypeCheck: true,
  additionalProperties: true,
});
for (const [name, type] of Object.entries(schemas.types)) {
  const file = `${project}/schemas/${name}.schema.json`;
  const text = `${JSON.stringify(portable(generator.createSchema(type)), null, 2)}\n`;
  if (existsSync(file) && readFileSync(file, 'utf8') === text) continue;
  if (values.check) {
    console.error(`${file} differs from its type. Run "npm run schemas".`);
    process.exitCode = 1;
  } else {
    mkdirSync(`${project}/schemas`, { recursive: true });
    writeFileSync(file, text);
  }
}
