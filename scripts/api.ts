// Writes the reports of the public API to api/. With --check it writes nothing, and fails on drift.
import { extract, SURFACES } from './surface.js';

const job = process.argv.includes('--check') ? 'check-report' : 'update-report';
const failed = Object.keys(SURFACES).filter((name) => !extract(name, job));
if (failed.length > 0) {
  console.error(
    `The API of ${failed.join(', ')} differs from api/. If that is meant, run "npm run api".`,
  );
  process.exitCode = 1;
}
