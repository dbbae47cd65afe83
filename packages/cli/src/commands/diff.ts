import { terminalDiff } from '@rulewright/report';
import { type DiffOptions, diffSuites } from '@rulewright/runner';
import { prepareFolder, whereWritten, writeDiff } from '../files/report-files.js';
import { showProgress } from '../progress.js';
import { withSuites } from '../rulesets/load.js';
import { commandFor, screen } from '../screen.js';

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
    const command = commandFor(['diff', before, after], { ...flags, seed: diff.seed });
    try {
      writeDiff(flags.out, diff, { command });
    } finally {
      process.stdout.write(terminalDiff(diff, screen()));
    }
    process.stdout.write(whereWritten(flags.out, 'diff'));
    return diff.changes.length > 0 ? 1 : 0;
  });
}
