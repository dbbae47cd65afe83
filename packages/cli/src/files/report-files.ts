import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  counterexampleName,
  fileName,
  htmlDiff,
  htmlMatrix,
  htmlPlaytest,
  htmlReport,
  junitReport,
  markdownDiff,
  markdownMatrix,
  markdownPlaytest,
  markdownReport,
  plainText,
  type ReportCommands,
  svgBadge,
} from '@rulewright/report';
import {
  counterexampleOf,
  type Diff,
  type Failure,
  type PlaytestReport,
  readReport,
  type Report,
  rulesOf,
} from '@rulewright/runner';
import type { Suite } from '@rulewright/spec';
import { readJson, withFile } from './read.js';
import { checkReplaceable, type OwnFiles, prepareFolder, replaceFile } from './write.js';

export const PAGE =
  /^<!doctype html>\s*<html lang="en">\s*<head>\s*<meta charset="utf-8">\s*<meta http-equiv="Content-Security-Policy" content="default-src &#39;none&#39;; style-src &#39;unsafe-inline&#39;; img-src data:;/;
export const COUNTEREXAMPLE =
  /^\{\s*"format":\s*1,\s*"ruleset":[^]*"features":[^]*"id":[^]*"message":/;

/** What `certify`, `merge` and `demo` write, beside the counterexamples. */
export const REPORT_FILES: OwnFiles = {
  'report.json': /^\{\s*"format":\s*1,\s*"suite":\s*"[^"]*",\s*"ruleset":/,
  'badge.svg': /^<svg .*<title>.*: (conformant|nonconformant|inconclusive).*<clipPath id="round">/,
  'junit.xml': /^<\?xml [^>]*>\s*<testsuites name="rulewright" /,
  'summary.md':
    /^## \S+ .* against .*: (conformant|nonconformant|inconclusive).*\s+.*, Rulewright /,
  'report.html': PAGE,
};

export const DIFF_FILES: OwnFiles = {
  'diff.json': /^\{\s*"format":\s*1,\s*"suite":\s*"[^"]*",\s*"old":/,
  'diff.md': /^## .* → .*\s+\*\*(Alike|Different|Inconclusive)\.\*\* .* compared.*, seed /,
  'diff.html': PAGE,
};

export const PLAYTEST_FILES: OwnFiles = {
  'playtest.json': /^\{\s*"format":\s*1,\s*"suite":\s*"[^"]*",\s*"old":[^]*"confidence":/,
  'playtest.md': /^## Playtest of .*\s+\*\*[\w ]+\.\*\* .* games?, seed /,
  'playtest.html': PAGE,
};

export const MATRIX_FILES: OwnFiles = {
  'matrix.md': /^✓ held, ✗ broken, .* A number counts the cases /,
  'matrix.html': PAGE,
};

/** @throws UsageError if the folder cannot be written, or a counterexample could replace another file. */
export function prepareReportFolder(folder: string, suite: Suite): void {
  prepareFolder(folder);
  const names = new Set([...rulesOf(suite).keys()].map((id) => `${fileName(id)}.json`));
  for (const name of readdirSync(folder)) {
    const taken = names.has(name) || names.has(name.replace(/-\d+(?=\.json$)/, ''));
    if (taken) checkReplaceable(join(folder, name), COUNTEREXAMPLE, '--out');
  }
}

/** Where a failure's counterexample goes. Whatever its id, that is inside the folder. */
export function counterexamplePath(folder: string, report: Report, failure: Failure): string {
  return join(folder, `${counterexampleName(report, failure)}.json`);
}

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** Someone else's file may have come there during the run, so each is looked at once more. */
function write(path: string, start: RegExp | undefined, text: string): void {
  if (start) checkReplaceable(path, start, '--out');
  replaceFile(path, text);
}

function writeAll(folder: string, own: OwnFiles, texts: Record<string, string>): void {
  for (const [name, text] of Object.entries(texts)) write(join(folder, name), own[name], text);
}

export function writeDiff(folder: string, diff: Diff, commands?: ReportCommands): void {
  writeAll(folder, DIFF_FILES, {
    'diff.json': json(diff),
    'diff.md': markdownDiff(diff),
    'diff.html': htmlDiff(diff, commands),
  });
}

/** Only a shard keeps its replays as data, since `merge` needs them. */
export function writePlaytest(
  folder: string,
  report: PlaytestReport,
  commands?: ReportCommands,
): void {
  writeAll(folder, PLAYTEST_FILES, {
    'playtest.json': report.shard
      ? `${JSON.stringify(report)}\n`
      : json({ ...report, replays: undefined }),
    'playtest.md': markdownPlaytest(report),
    'playtest.html': htmlPlaytest(report, commands),
  });
}

export function writeMatrix(folder: string, reports: readonly Report[]): void {
  writeAll(folder, MATRIX_FILES, {
    'matrix.md': markdownMatrix(reports),
    'matrix.html': htmlMatrix(reports),
  });
}

/** Counterexamples of earlier runs are left alone, since someone may be working from them. */
export function writeReport(folder: string, report: Report, commands?: ReportCommands): void {
  for (const failure of report.failures) {
    const path = counterexamplePath(folder, report, failure);
    write(path, COUNTEREXAMPLE, json(counterexampleOf(report, failure)));
  }
  writeAll(folder, REPORT_FILES, {
    'report.json': json(report),
    'junit.xml': junitReport(report),
    'report.html': htmlReport(report, commands),
    'summary.md': markdownReport(report, commands),
    'badge.svg': svgBadge(report),
  });
}

/** The path of a report, which may be named by its folder. */
export function reportPath(name: string): string {
  return existsSync(name) && statSync(name).isDirectory() ? join(name, 'report.json') : name;
}

export function readReportAt(path: string): Report {
  const value = readJson(path);
  return withFile(path, () => readReport(value));
}

/** The line that says where a run's files are. */
export function whereWritten(folder: string, name: 'report' | 'diff' | 'playtest'): string {
  const [page, data] = ['html', 'json'].map((kind) => plainText(join(folder, `${name}.${kind}`)));
  return `The report is in ${data}, and with pictures in ${page}.\n`;
}
