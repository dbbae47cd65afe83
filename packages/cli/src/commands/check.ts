import { terminalMistakes } from '@rulewright/report';
import { checkMistakes, type CheckOptions, isEachNoticed } from '@rulewright/runner';
import { basesOf, sameGame, type Suite } from '@rulewright/spec';
import { suites } from '../catalogue.js';
import { showProgress } from '../progress.js';
import { screen } from '../screen.js';

export async function checkCommand(
  suite: Suite,
  { verbose, ...flags }: CheckOptions & { verbose?: boolean },
): Promise<number> {
  const { edition } = suite;
  const others = [...new Set([...basesOf(edition), ...suites.map((one) => one.edition)])].filter(
    (one) => one.id !== edition.id && sameGame(one, edition),
  );
  const progress = showProgress('Finding the clause that each mistake is charged to');
  const result = await checkMistakes(suite, others, {
    ...flags,
    onProgress: progress.update,
  }).finally(() => progress.stop());
  process.stdout.write(terminalMistakes(result, { ...screen(), verbose }));
  return isEachNoticed(result) ? 0 : 1;
}
