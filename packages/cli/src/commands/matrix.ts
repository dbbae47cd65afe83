import { statSync } from 'node:fs';
import { join } from 'node:path';
import { htmlMatrix, markdownMatrix, plainText, terminalMatrix } from '@rulewright/report';
import { readReport, type Report } from '@rulewright/runner';
import { readJson, withFile } from '../files/read.js';
import { prepareFolder, write } from '../files/report-files.js';
import { screen } from '../screen.js';

/** It only shows verdicts, so it exits with 0 whatever they are. */
export function matrixCommand(paths: string[], { out }: { out?: string }): number {
  const reports = paths.map(reportAt);
  if (out !== undefined) prepareFolder(out);
  process.stdout.write(terminalMatrix(reports, screen()));
  if (out === undefined) return 0;
  const [markdown, page] = [join(out, 'matrix.md'), join(out, 'matrix.html')];
  write(markdown, markdownMatrix(reports));
  write(page, htmlMatrix(reports));
  process.stdout.write(plainText(`The matrix is also in ${markdown} and ${page}.\n`));
  return 0;
}

function reportAt(name: string): Report {
  const path = withFile(name, () => statSync(name).isDirectory())
    ? join(name, 'report.json')
    : name;
  const value = readJson(path);
  return withFile(path, () => readReport(value));
}
