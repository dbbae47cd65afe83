// Writes the reports of the public API to api/. With --check it writes nothing, and fails on drift.
import { readdirSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { extract, SURFACES } from './surface.js';

const check = process.argv.includes('--check');
const failed = extract(check ? 'check-report' : 'update-report');
for (const file of readdirSync('api')) {
  const name = basename(file, '.api.md');
  if (name in SURFACES) continue;
  if (check) failed.push(name);
  else rmSync(`api/${file}`);
}
if (failed.length > 0) {
  console.error(
    `The API of ${failed.join(', ')} differs from api/. If that is meant, run "npm run api".`,
  );
  process.exitCode = 1;
}
