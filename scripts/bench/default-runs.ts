import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Report } from '@rulewright/cli';
import { firstAndLast } from '@rulewright/cli/catalogue';
import { certifying, medians, type Row, SCRATCH, time, timedRun } from './measure.js';

export async function defaultRuns(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const { edition } of firstAndLast) {
    const run = (): number => timedRun(certifying(edition.id, ['rulewright', 'adapter']));
    const [cost] = await medians([run], 3);
    const { cases } = JSON.parse(readFileSync(join(SCRATCH, 'report.json'), 'utf8')) as Report;
    rows.push({ what: `default run, ${edition.id}, ${cases} cases`, measured: time(cost) });
  }
  return rows;
}
