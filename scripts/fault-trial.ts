import { certify, type Engine, type Report, type RunOptions, suiteOf } from '@rulewright/cli';
import { gameOf } from '@rulewright/cli/catalogue';
import type { BundledFault } from '@rulewright/cli/faults';
import { featuresOf } from '@rulewright/runner';
import { engineWith } from './fault-mixes.js';

/** How the suite did against one fault. */
export interface Outcome {
  caught: boolean;
  /** Whether the report has exactly one failure. */
  single: boolean;
  /** Whether a failure has one of the ids that the fault's author expects. */
  charged: boolean;
  /** Whether such a failure has no more parts than the fault's witness. */
  minimal: boolean;
  /** Failures with other ids. */
  others: string[];
  report: Report;
}

/** Certifies an engine with generated cases alone, so that no example can do the catching. */
export function certifyWithoutExamples(
  edition: string,
  engine: Engine,
  options: RunOptions,
): Promise<Report> {
  const whole = suiteOf(edition);
  return certify({ ...whole, edition: { ...whole.edition, examples: [] } }, engine, options);
}

/** Certifies a faulty engine, and holds the report against what the fault's author expects. */
export async function tryFault(fault: BundledFault, options: RunOptions): Promise<Outcome> {
  const report = await certifyWithoutExamples(fault.edition, engineWith([fault]), options);
  const right = report.failures.filter(({ id }) => fault.breaks.includes(id));
  const { countParts } = gameOf(fault.edition);
  return {
    caught: report.verdict === 'nonconformant',
    single: report.failures.length === 1,
    charged: right.length > 0,
    minimal: right.some(({ input }) => countParts(input) <= countParts(fault.witness)),
    others: report.failures.filter((one) => !right.includes(one)).map(({ id }) => id),
    report,
  };
}

/** The same fault in an engine that claims every feature, where it shows in more ways. */
export function withEveryFeature(fault: BundledFault): BundledFault {
  return { ...fault, features: featuresOf(suiteOf(fault.edition).edition) };
}

/** The cases within which most faults are caught. */
export function shortRun({ edition }: BundledFault): number {
  return edition.startsWith('arena-hero@') ? 1000 : 300;
}

/** The same in a short run, and in a default run only if that catches nothing. */
export async function tryFaultBriefly(fault: BundledFault, options: RunOptions): Promise<Outcome> {
  const short = await tryFault(fault, { ...options, cases: shortRun(fault) });
  return short.caught ? short : tryFault(fault, options);
}
