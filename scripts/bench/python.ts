import { closeSync, openSync, writeFileSync } from 'node:fs';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { certify, type Engine, subprocess } from '@rulewright/cli';
import { certifying, compared, medians, type Row, SCRATCH, timedRun } from './measure.js';

const ROUNDS = 7;

/** The lines that a default run sends to an engine, to whichever copy of it. */
async function requestsTo(command: string[]): Promise<string[]> {
  const lines: string[] = [];
  const tapped: Engine = {
    start() {
      const connection = subprocess(command).start();
      return {
        request(method, params, timeout) {
          const id = lines.length + 1;
          lines.push(`{"jsonrpc":"2.0","id":${id},"method":"${method}","params":${params}}\n`);
          return connection.request(method, params, timeout);
        },
        close: () => connection.close(),
      };
    },
  };
  await certify('arena-hero@0.1', tapped);
  return lines;
}

export async function python(): Promise<Row[]> {
  // On the PATH there may be a version manager's script, which is slower to start than Python.
  const program = execFileSync('python3', ['-c', 'import sys; print(sys.executable)']);
  const command = [program.toString().trim(), 'examples/python/engine.py'];
  const file = join(SCRATCH, 'requests.jsonl');
  writeFileSync(file, (await requestsTo(command)).join(''));
  const alone = (): number => {
    const input = openSync(file, 'r');
    const cost = timedRun(command, input);
    closeSync(input);
    return cost;
  };
  const certified = (): number => timedRun(certifying('arena-hero@0.1', command));
  const times = await medians([certified, alone], ROUNDS);
  return [compared('certify of the Python example', ...times, 1.25)];
}
