import { join } from 'node:path';
import { htmlMatrix, markdownMatrix, plainText, terminalMatrix } from '@rulewright/report';
import { prepareFolder, readReportAt, reportPath, write } from '../files/report-files.js';
import { screen } from '../screen.js';

/** It only shows verdicts, so it exits with 0 whatever they are. */
export function matrixCommand(paths: string[], { out }: { out?: string }): number {
  const reports = paths.map(reportPath).map(readReportAt);
  if (out !== undefined) prepareFolder(out);
  process.stdout.write(terminalMatrix(reports, screen()));
  if (out === undefined) return 0;
  const [markdown, page] = [join(out, 'matrix.md'), join(out, 'matrix.html')];
  write(markdown, markdownMatrix(reports));
  write(page, htmlMatrix(reports));
  process.stdout.write(plainText(`The matrix is also in ${markdown} and ${page}.\n`));
  return 0;
}
