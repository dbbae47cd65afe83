import { join } from 'node:path';
import { plainText, terminalMatrix } from '@rulewright/report';
import { MATRIX_FILES, readReportAt, reportPath, writeMatrix } from '../files/report-files.js';
import { prepareFolder, withdrawFiles } from '../files/write.js';
import { screen } from '../screen.js';

/** It only shows verdicts, so it exits with 0 whatever they are. */
export function matrixCommand(names: string[], { out }: { out?: string }): number {
  const paths = names.map(reportPath);
  if (out !== undefined) withdrawFiles(out, MATRIX_FILES, paths);
  const reports = paths.map(readReportAt);
  if (out !== undefined) prepareFolder(out);
  process.stdout.write(terminalMatrix(reports, screen()));
  if (out === undefined) return 0;
  writeMatrix(out, reports);
  const written = Object.keys(MATRIX_FILES).map((name) => join(out, name));
  process.stdout.write(plainText(`The matrix is also in ${written.join(' and ')}.\n`));
  return 0;
}
