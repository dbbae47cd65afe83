import { terminalDiff } from '@rulewright/report';
import { type DiffOptions, diffSuites, diffVerdict } from '@rulewright/runner';
import { compileLightly } from '../compiler.js';
import { DIFF_FILES, whereWritten, writeDiff } from '../files/report-files.js';
import { prepareFolder, withdrawFiles } from '../files/write.js';
import { showProgress } from '../progress.js';
import { withSuites } from '../rulesets/load.js';
import { commandFor, screen } from '../screen.js';

export function diffCommand(
  before: string,
  after: string,
  flags: DiffOptions & { out: string },
): Promise<number> {
  withdrawFiles(flags.out, DIFF_FILES, [before, after]);
  return withSuites([before, after], async (...sides) => {
    prepareFolder(flags.out);
    compileLightly();
    const progress = showProgress({ narrowing: 'Shrinking differences, and trying the laws' });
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
    return { alike: 0, different: 1, inconclusive: 3 }[diffVerdict(diff)];
  });
}
