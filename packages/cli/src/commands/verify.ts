import { terminalVerification } from '@rulewright/report';
import { exitCode, Verifier } from '@rulewright/runner';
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
  const [skipped, ...others] = await feed(verifier, paths);
  const result = verifier.result();
  if (skipped) {
    const more = others.length > 0 ? ` and ${others.length} more` : '';
    result.notes.push(`Passed over ${skipped}${more}: a state's file has its Tick in its name.`);
  }
  process.stdout.write(terminalVerification(result, { ...screen(), verbose: flags.verbose }));
  return exitCode(result);
}
