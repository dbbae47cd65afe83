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
import { suiteOf } from '../catalogue.js';
import { engineOf, interruptibly } from '../engine-command.js';
import { readJson, withFile } from '../files/read.js';
import { screen } from '../screen.js';

export async function replayCommand(
  path: string,
  limits: Limits,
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
  const suite = withFile(path, () => suiteOf(saved.ruleset));
  withFile(path, () => checkCounterexample(suite, saved));
  const result = await interruptibly((signal) =>
    replay(suite, saved, engine, { ...limits, signal }),
  );
  process.stdout.write(terminalReplay(result, screen()));
  return exitCode(result);
}
