import { statSync } from 'node:fs';
import { terminalReplay } from '@rulewright/report';
import {
  checkCounterexample,
  exitCode,
  type Limits,
  readCounterexample,
  replay,
  UsageError,
} from '@rulewright/runner';
import { engineOf, interruptibly } from '../engine-command.js';
import { readJson, withFile } from '../files/read.js';
import { withSuites } from '../rulesets/load.js';
import { suiteForSaved } from '../rulesets/saved.js';
import { screen } from '../screen.js';

export async function replayCommand(
  path: string,
  { ruleset, ...limits }: Limits & { ruleset?: string },
  command: string[],
): Promise<number> {
  const engine = engineOf(command);
  if (
    !path.endsWith('.json') &&
    !withFile(path, () => statSync(path, { throwIfNoEntry: false }))?.isFile()
  ) {
    throw new UsageError(
      `${path} is no file. Name a counterexample, such as rulewright-report/<id>.json.`,
    );
  }
  const json = readJson(path);
  const saved = withFile(path, () => readCounterexample(json));
  return withSuites([ruleset], async (named) => {
    const suite = withFile(path, () => suiteForSaved(saved, named));
    withFile(path, () => checkCounterexample(suite, saved));
    const result = await interruptibly((signal) =>
      replay(suite, saved, engine, { ...limits, signal }),
    );
    process.stdout.write(terminalReplay(result, screen()));
    return exitCode(result);
  });
}
