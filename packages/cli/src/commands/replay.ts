import { terminalReplay, terminalReplays } from '@rulewright/report';
import { checkCounterexample, type Limits, replay, type Replayed } from '@rulewright/runner';
import { engineOf, interruptibly } from '../engine-command.js';
import { savedAt } from '../files/counterexamples.js';
import { withFile } from '../files/read.js';
import { withSuites } from '../rulesets/load.js';
import { suiteForSaved } from '../rulesets/saved.js';
import { screen } from '../screen.js';

export async function replayCommand(
  paths: string[],
  { ruleset, ...limits }: Limits & { ruleset?: string },
  command: string[],
): Promise<number> {
  const engine = engineOf(command);
  const saved = paths.flatMap(savedAt);
  return withSuites([ruleset], async (named) => {
    const cases = saved.map(({ path, counterexample }) => {
      const suite = withFile(path, () => suiteForSaved(counterexample, named));
      withFile(path, () => checkCounterexample(suite, counterexample));
      return { suite, counterexample };
    });
    const results: Replayed[] = [];
    await interruptibly(async (signal) => {
      for (const { suite, counterexample } of cases) {
        const result = await replay(suite, counterexample, engine, { ...limits, signal });
        results.push(result);
        process.stdout.write(
          `${results.length > 1 ? '\n' : ''}${terminalReplay(result, screen())}`,
        );
        // An engine that does not start would keep each of the others waiting too.
        if (signal.aborted || !result.engine) break;
      }
    });
    if (cases.length !== 1) process.stdout.write(terminalReplays(results, cases.length, screen()));
    if (results.some(({ failures }) => failures.length > 0)) return 1;
    return results.filter(({ outcome }) => outcome === 'fixed').length === cases.length ? 0 : 3;
  });
}
