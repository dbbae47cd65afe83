import { accessSync, constants, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  fileName,
  htmlDiff,
  htmlReport,
  junitReport,
  markdownDiff,
  markdownReport,
  plainText,
  type ReportCommands,
  svgBadge,
} from '@rulewright/report';
import { counterexampleOf, type Diff, type Failure, type Report } from '@rulewright/runner';
import { withFile } from './read.js';

/** Makes the folder before the run, so that no run is lost to one that cannot be written. */
export function prepareFolder(folder: string): void {
  withFile(folder, () => {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  });
}

/** Where a failure's counterexample goes. Whatever its id, that is inside the folder. */
export function counterexamplePath(folder: string, { id }: Failure): string {
  return join(folder, `${fileName(id)}.json`);
}

export const write = (path: string, text: string): void =>
  withFile(path, () => writeFileSync(path, text));
const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

export function writeDiff(folder: string, diff: Diff, commands?: ReportCommands): void {
  write(join(folder, 'diff.md'), markdownDiff(diff));
  write(join(folder, 'diff.json'), json(diff));
  write(join(folder, 'diff.html'), htmlDiff(diff, commands));
}

/** Counterexamples of earlier runs are left alone, since someone may be working from them. */
export function writeReport(folder: string, report: Report, commands?: ReportCommands): void {
  for (const failure of report.failures) {
    write(counterexamplePath(folder, failure), json(counterexampleOf(report, failure)));
  }
  write(join(folder, 'junit.xml'), junitReport(report));
  write(join(folder, 'report.json'), json(report));
  write(join(folder, 'report.html'), htmlReport(report, commands));
  write(join(folder, 'summary.md'), markdownReport(report, commands));
  write(join(folder, 'badge.svg'), svgBadge(report));
}

/** The line that says where a run's files are. */
export function whereWritten(folder: string, name: 'report' | 'diff'): string {
  const [page, data] = ['html', 'json'].map((kind) => plainText(join(folder, `${name}.${kind}`)));
  return `The report is in ${data}, and with pictures in ${page}.\n`;
}
