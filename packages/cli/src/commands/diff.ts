import { join } from 'node:path';
import { plainText, terminalDiff } from '@rulewright/report';
import { type DiffOptions, diffSuites } from '@rulewright/runner';
import { prepareFolder, writeDiff } from '../files/report-files.js';
import { showProgress } from '../progress.js';
import { withSuites } from '../rulesets/load.js';
import { screen } from '../screen.js';

export function diffCommand(
  before: string,
  after: string,
  flags: DiffOptions & { out: string },
): Promise<number> {
  return withSuites([before, after], async (...sides) => {
    prepareFolder(flags.out);
    const progress = showProgress('Shrinking differences, and trying the laws');
    const found = await diffSuites(...sides, { ...flags, onProgress: progress.update }).finally(
      () => progress.stop(),
    );
    const diff = found.old === found.new ? { ...found, old: before, new: after } : found;
    try {
      writeDiff(flags.out, diff);
    } finally {
      process.stdout.write(terminalDiff(diff, screen()));
    }
    const [json, markdown] = ['diff.json', 'diff.md'].map((name) =>
      plainText(join(flags.out, name)),
    );
    process.stdout.write(`The report is in ${json}, and for a pull request in ${markdown}.\n`);
    return diff.changes.length > 0 ? 1 : 0;
  });
}
