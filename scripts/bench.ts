// Times default certifications through the built command, beside Node's own start-up.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Report } from '@rulewright/cli';

const ROUNDS = 3;
const out = mkdtempSync(join(tmpdir(), 'rulewright-bench-'));

/** The median seconds that Node takes over these arguments. */
function time(args: string[], rounds = ROUNDS): number {
  const times = Array.from({ length: rounds }, () => {
    const start = performance.now();
    const { status } = spawnSync(process.execPath, args, { stdio: 'ignore' });
    if (status !== 0) throw new Error(`node ${args.join(' ')} exited with ${status}.`);
    return (performance.now() - start) / 1000;
  });
  return times.sort((a, b) => a - b)[Math.floor(rounds / 2)] ?? NaN;
}

const startUp = time(['-e', '0'], 21);
const runs = [
  'arena-hero@0.1 --features combat,events -- rulewright adapter',
  'arena-hero@0.1 -- python3 examples/python/engine.py',
  'arena-hero@0.1 -- rulewright adapter',
  'arena-hero@0.14 -- rulewright adapter',
  'party@1 -- rulewright adapter',
  'scifi@1 -- rulewright adapter',
];
const rows = runs.map((words) => {
  const seconds = time(['dist/main.js', 'certify', '--out', out, ...words.split(' ')]);
  const { cases, calls } = JSON.parse(readFileSync(join(out, 'report.json'), 'utf8')) as Report;
  return {
    certify: words,
    cases,
    calls,
    seconds: Number(seconds.toFixed(1)),
    '× node -e 0': Math.round(seconds / startUp),
  };
});
rmSync(out, { recursive: true });
console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}. "node -e 0" takes ${Math.round(startUp * 1000)} ms.`,
);
console.table(rows);
