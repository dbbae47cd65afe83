// Runs the script that its first argument names, bundled.
import { spawnSync } from 'node:child_process';
import { bundle } from './bundle.js';

const [script = '', ...args] = process.argv.slice(2);
const { status } = spawnSync(process.execPath, [await bundle(script), ...args], {
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
