import { statSync } from 'node:fs';
import { terminalVerification } from '@rulewright/report';
import {
  editionList,
  exitCode,
  featuresOf,
  rivalsOf,
  someOf,
  UsageError,
  type Verification,
  Verifier,
  type VerifyOptions,
} from '@rulewright/runner';
import type { Suite } from '@rulewright/spec';
import { readBaseline } from '../files/baseline.js';
import { parseParameters } from '../files/read.js';
import { feed } from '../files/recorded-data.js';
import { screen } from '../screen.js';

interface VerifyFlags extends Pick<VerifyOptions, 'only'> {
  features?: string[];
  parameters?: string;
  baseline?: string;
  verbose?: boolean;
}

export async function verifyCommand(
  suite: Suite,
  paths: string[],
  { features, only, parameters, baseline, verbose }: VerifyFlags,
): Promise<number> {
  const declared = parseParameters(parameters);
  const known = baseline === undefined ? undefined : readBaseline(baseline, suite);
  const verifier = new Verifier(suite, features, declared, { only, baseline: known });
  const skipped = await feed(verifier, suite, paths);
  const result = verifier.result();
  if (skipped.length > 0) {
    result.notes.push(
      `Passed over ${someOf(skipped, 20)}. In a folder, only .jsonl files are read, and states and plans with their Tick in their names. Any other file is read if you name it.`,
    );
  }
  const fitting =
    exitCode(result) === 1
      ? await fittingEditions(suite, paths, { features, declared }, result)
      : [];
  if (fitting.length > 0) result.notes.push(`All of this data fits ${editionList(fitting)}.`);
  process.stdout.write(terminalVerification(result, { ...screen(), verbose }));
  return exitCode(result);
}

/** The other editions that judge as much of the data, and find nothing wrong with it. */
async function fittingEditions(
  own: Suite,
  paths: string[],
  { features, declared }: { features?: string[]; declared: Record<string, unknown> },
  { runs, states }: Verification,
): Promise<string[]> {
  // A pipe cannot be read a second time.
  if (!paths.map((path) => statSync(path)).every((one) => one.isFile() || one.isDirectory()))
    return [];
  const fitting: string[] = [];
  for (const suite of rivalsOf(own)) {
    const shared = features?.filter((id) => featuresOf(suite.edition).includes(id));
    try {
      const verifier = new Verifier(suite, shared, declared, { trial: true });
      await feed(verifier, suite, paths);
      const result = verifier.result();
      if (result.verdict === 'conformant' && result.runs >= runs && result.states >= states)
        fitting.push(suite.edition.id);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
    }
  }
  return fitting;
}
