import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { code, schemaPage } from '@rulewright/report/parts';
import { PAGES, put } from './folders.js';

const PUBLISHED = 'dist/schemas';

/** A page for each folder of the package's schemas, and the files themselves. */
export function writeSchemas(): void {
  cpSync(PUBLISHED, join(PAGES, 'public/reference/schemas'), { recursive: true });
  for (const group of readdirSync(PUBLISHED)) {
    const entries = readdirSync(join(PUBLISHED, group)).map((file) => ({
      name: file.replace('.schema.json', ''),
      schema: JSON.parse(readFileSync(join(PUBLISHED, group, file), 'utf8')) as object,
    }));
    put(`reference/schemas/${group}.md`, schemaPage(`Schemas: ${code(group)}`, entries));
  }
}
