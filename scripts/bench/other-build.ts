import { spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { firstAndLast } from '@rulewright/cli/catalogue';
import { compared, MAIN, medians, type Row, SCRATCH, timed } from './measure.js';

/** Has a process write its own processor time, in milliseconds, to descriptor 3 when it ends. */
const METER = `data:text/javascript,import { writeSync } from 'node:fs';
process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  writeSync(3, String((user + system) / 1000));
});`;

const PROPOSAL = 'examples/proposals/long-bows.yaml';

/** Runs a command of one build, and gives the processor time of that process alone. */
function run(main: string, words: string[], expected: number): number {
  const [command = '', ...rest] = words;
  const out = mkdtempSync(join(SCRATCH, 'out-'));
  const args = ['--import', METER, main, command, '--out', out, ...rest];
  const { status, output } = spawnSync(process.execPath, args, {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  if (status !== expected) throw new Error(`${main} ${words.join(' ')} exited with ${status}.`);
  return Number(String(output[3]));
}

/** Sets this build against the one whose `dist/main.js` is named by `OTHER_BUILD`. */
export async function otherBuild(): Promise<Row[]> {
  const other = process.env.OTHER_BUILD;
  if (!other) return [{ what: 'against another build', measured: 'OTHER_BUILD is not set' }];
  const ofBoth = (cost: (main: string) => number): Promise<readonly [number, number]> =>
    medians([(): number => cost(MAIN), (): number => cost(other)], 1);
  const rows: Row[] = [];
  for (const { edition } of firstAndLast) {
    const costs = await ofBoth((main) =>
      run(main, ['certify', edition.id, '--', process.execPath, main, 'adapter'], 0),
    );
    rows.push(compared(`the runner's processor time, ${edition.id}`, ...costs, 0.5));
  }
  const times = await ofBoth((main) =>
    timed(() => run(main, ['diff', 'arena-hero@0.14', PROPOSAL], 1)),
  );
  return [...rows, compared(`diff of ${PROPOSAL}`, ...times, 0.33)];
}
