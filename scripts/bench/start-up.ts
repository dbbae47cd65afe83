import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { firstAndLast } from '@rulewright/cli/catalogue';
import { featuresOf } from '@rulewright/runner';
import type { Edition } from '@rulewright/spec';
import { certifying, compared, MAIN, medians, type Row, SCRATCH, timedRun } from './measure.js';

const ROUNDS = 11;

/** An adapter that costs next to nothing to start. It notes when each of its first two requests came. */
const STOPWATCH = `
read -r _; described=$EPOCHREALTIME
echo "$1"
read -r _; echo "$described $EPOCHREALTIME" > "$2"
kill -KILL $PPID`;

/** The milliseconds from the start of `certify` to its `describe`, and to its first `run`. */
async function firstRequests(edition: Edition): Promise<number[]> {
  const rulesets = { [edition.id]: { features: featuresOf(edition) } };
  const reply = JSON.stringify({ jsonrpc: '2.0', id: 1, result: { protocol: 1, rulesets } });
  const file = join(SCRATCH, 'times');
  rmSync(file, { force: true });
  const [node = '', ...args] = certifying(edition.id, ['bash', '-c', STOPWATCH, '-', reply, file]);
  const start = Date.now();
  await once(spawn(node, args, { stdio: 'ignore' }), 'close');
  const seconds = readFileSync(file, 'utf8').replaceAll(',', '.').split(' ');
  return seconds.map((one) => Number(one) * 1000 - start);
}

export async function startUp(): Promise<Row[]> {
  const bare = (): number => timedRun([process.execPath, '-e', '0']);
  const version = (): number => timedRun([process.execPath, MAIN, '--version']);
  const rows = [compared('--version', ...(await medians([version, bare], ROUNDS, 1)), 2)];
  for (const { edition } of firstAndLast) {
    let times: number[] = [];
    const first = async (): Promise<number> => (times = await firstRequests(edition))[0] ?? NaN;
    const [describe, run, node] = await medians([first, () => times[1] ?? NaN, bare], ROUNDS);
    rows.push(
      compared(`first request, ${edition.id}`, describe, node, 6),
      compared(`first case, ${edition.id}`, run, node),
    );
  }
  return rows;
}
