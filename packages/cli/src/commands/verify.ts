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
      `Passed over ${someOf(skipped, 20)}. A folder is searched for JSON Lines, and for states and plans with their Tick in their names.`,
    );
  }
  process.stdout.write(terminalVerification(result, { ...screen(), verbose: flags.verbose }));
  return exitCode(result);
}
