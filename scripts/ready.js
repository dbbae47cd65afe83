// Installs and builds whatever is missing or out of date. It is plain JavaScript, with no
// dependencies, because it is the first thing that runs in a fresh clone.
import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/**
 * When a file, or anything in a folder, was last changed. It is 0 for what does not exist.
 * @param {string} path
 * @returns {number}
 */
function changed(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  const names = readdirSync(path).filter((name) => !/^(dist|node_modules)$|\.test\.ts$/.test(name));
  return Math.max(0, ...names.map((name) => changed(join(path, name))));
}

const installed = changed('node_modules/.package-lock.json');
if (installed === 0 || installed < changed('package-lock.json')) {
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { stdio: 'inherit' });
}
if (changed('dist/types') < Math.max(...['packages', 'specs', 'conformance'].map(changed))) {
  execSync('npm run build', { stdio: 'inherit' });
}
