import { certify, inProcess, type Report, type RunOptions, suiteOf } from '@rulewright/cli';
import type { Fault } from '@rulewright/conformance-arena-hero/faults';
import type { ArenaParameters, Input } from '@rulewright/spec-arena-hero';

/** How the suite did against one fault. */
export interface Outcome {
  caught: boolean;
  /** Whether a failure has one of the ids that the fault's author expects. */
  charged: boolean;
  /** Whether such a failure has no more objects than the fault's witness. */
  minimal: boolean;
  /** Failures with other ids. */
  others: string[];
  report: Report;
}

/** Certifies a faulty engine with generated cases alone, so that no example can do the catching. */
export async function tryFault(fault: Fault, options: RunOptions): Promise<Outcome> {
  const whole = suiteOf(`arena-hero@${fault.edition}`);
  const { edition } = whole;
  const suite = { ...whole, edition: { ...edition, examples: [] } };
  const engine = inProcess(() => {
    const run = fault.engine(edition.parameters as ArenaParameters);
    return {
      name: fault.id,
      version: '',
      rulesets: { [edition.id]: { features: [...fault.features], run } },
    };
  });
  const report = await certify(suite, engine, options);
  const right = report.failures.filter(({ id }) => fault.breaks.includes(id));
  const objects = (input: unknown): number => (input as Input).world.objects.length;
  return {
    caught: report.verdict === 'nonconformant',
    charged: right.length > 0,
    minimal: right.some(({ input }) => objects(input) <= objects(fault.witness)),
    others: report.failures.filter((one) => !right.includes(one)).map(({ id }) => id),
    report,
  };
}
