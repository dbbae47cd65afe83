import { firstAndLast } from '@rulewright/cli/catalogue';
import { certifying, compared, medians, processorTime, type Row, timedRun } from './measure.js';

const REFERENCE = ['rulewright', 'adapter'];

export async function workers(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const { edition } of firstAndLast) {
    const run = (count: number) => (): number =>
      timedRun(certifying(`${edition.id} --workers ${count}`, REFERENCE));
    const times = await medians([run(1), run(0)], 1);
    rows.push(compared(`a worker against none, ${edition.id}`, ...times));
  }
  const { used, duration } = processorTime(certifying('arena-hero@0.1 --jobs 2', REFERENCE));
  const ratio = used / duration;
  const what = 'cores kept busy with --jobs 2';
  return [...rows, { what, measured: ratio.toFixed(2), ratio, aim: { least: 1.8 } }];
}
