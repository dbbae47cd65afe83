import { spawnSync } from 'node:child_process';
import { firstAndLast } from '@rulewright/cli/catalogue';
import { certifying, compared, medians, type Row, timed, timedRun } from './measure.js';

const REFERENCE = ['rulewright', 'adapter'];

/** The processor time of a command and of all that it starts, as a multiple of its duration. */
function busyCores(command: string[]): number {
  let printed = '';
  const duration = timed(() => {
    const script = ['-c', '"$@" >/dev/null 2>&1; times', 'sh', ...command];
    printed = spawnSync('sh', script, { encoding: 'utf8' }).stdout;
  });
  const seconds = [...printed.matchAll(/(\d+)m([\d.]+)s/g)].map(
    ([, minutes, rest]) => 60 * Number(minutes) + Number(rest),
  );
  return (1000 * seconds.reduce((sum, one) => sum + one, 0)) / duration;
}

export async function workers(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const { edition } of firstAndLast) {
    const run = (count: number) => (): number =>
      timedRun(certifying(`${edition.id} --workers ${count}`, REFERENCE));
    const times = await medians([run(1), run(0)], 1);
    rows.push(compared(`a worker against none, ${edition.id}`, ...times));
  }
  const ratio = busyCores(certifying('arena-hero@0.1 --jobs 2', REFERENCE));
  const what = 'cores kept busy with --jobs 2';
  return [...rows, { what, measured: ratio.toFixed(2), ratio, aim: { least: 1.8 } }];
}
