import { terminalMistakes } from '@rulewright/report';
import { checkMistakes, type CheckOptions, isEachNoticed } from '@rulewright/runner';
import type { Suite } from '@rulewright/spec';
import { parseParameters } from '../files/read.js';
import { showProgress } from '../progress.js';
import { screen } from '../screen.js';

export async function checkCommand(
  suite: Suite,
  { verbose, parameters, ...flags }: CheckOptions & { verbose?: boolean; parameters?: string },
): Promise<number> {
  const declared = parseParameters(parameters);
  const progress = showProgress({
    narrowing: 'Finding the clause that each mistake is charged to',
  });
  const checks = await checkMistakes(suite, {
    ...flags,
    declared,
    onProgress: progress.update,
  }).finally(() => progress.stop());
  const texts = checks.map((check) => terminalMistakes(check, { ...screen(), verbose }));
  process.stdout.write(texts.join('\n'));
  return checks.every(isEachNoticed) ? 0 : 1;
}
