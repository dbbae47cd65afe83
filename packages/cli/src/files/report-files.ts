import { accessSync, constants, mkdirSync, statSync, writeFileSync } from 'node:fs';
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
import {
  counterexampleOf,
  type Diff,
  type Failure,
  readReport,
  type Report,
} from '@rulewright/runner';
import { readJson, withFile } from './read.js';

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

/** The path of a report, which may be named by its folder. */
export function reportPath(name: string): string {
  return withFile(name, () => statSync(name).isDirectory()) ? join(name, 'report.json') : name;
}

export function readReportAt(path: string): Report {
  const value = readJson(path);
  return withFile(path, () => readReport(value));
}

/** The line that says where a run's files are. */
export function whereWritten(folder: string, name: 'report' | 'diff'): string {
  const [page, data] = ['html', 'json'].map((kind) => plainText(join(folder, `${name}.${kind}`)));
  return `The report is in ${data}, and with pictures in ${page}.\n`;
}
