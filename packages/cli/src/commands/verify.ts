import { terminalVerification } from '@rulewright/report';
import { exitCode, someOf, Verifier } from '@rulewright/runner';
import type { Suite } from '@rulewright/spec';
import { parseParameters } from '../files/read.js';
import { feed } from '../files/recorded-data.js';
import { screen } from '../screen.js';

export async function verifyCommand(
  suite: Suite,
  paths: string[],
  flags: { features?: string[]; parameters?: string; verbose?: boolean },
): Promise<number> {
  const verifier = new Verifier(suite, flags.features, parseParameters(flags.parameters));
  const skipped = await feed(verifier, suite, paths);
  const result = verifier.result();
  if (skipped.length > 0) {
    result.notes.push(
      `Passed over ${someOf(skipped, 20)}. In a folder, only .jsonl files are read, and states and plans with their Tick in their names. Any other file is read if you name it.`,
    );
  }
  process.stdout.write(terminalVerification(result, { ...screen(), verbose: flags.verbose }));
  return exitCode(result);
}
