import { certify, inProcess, type Report, type RunOptions, suiteOf } from '@rulewright/cli';
import { gameOf } from '@rulewright/cli/catalogue';
import type { BundledFault } from '@rulewright/cli/faults';

/** How the suite did against one fault. */
export interface Outcome {
  caught: boolean;
  /** Whether a failure has one of the ids that the fault's author expects. */
  charged: boolean;
  /** Whether such a failure has no more parts than the fault's witness. */
  minimal: boolean;
  /** Failures with other ids. */
  others: string[];
  report: Report;
}

/** Certifies a faulty engine with generated cases alone, so that no example can do the catching. */
export async function tryFault(fault: BundledFault, options: RunOptions): Promise<Outcome> {
  const whole = suiteOf(fault.edition);
  const suite = { ...whole, edition: { ...whole.edition, examples: [] } };
  const report = await certify(suite, inProcess(fault.create), options);
  const right = report.failures.filter(({ id }) => fault.breaks.includes(id));
  const { countParts } = gameOf(fault.edition);
  return {
    caught: report.verdict === 'nonconformant',
    charged: right.length > 0,
    minimal: right.some(({ input }) => countParts(input) <= countParts(fault.witness)),
    others: report.failures.filter((one) => !right.includes(one)).map(({ id }) => id),
    report,
  };
}
