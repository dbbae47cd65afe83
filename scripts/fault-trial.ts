import { certify, inProcess, type Report, type RunOptions, suiteOf } from '@rulewright/cli';
import type { BundledFault } from '@rulewright/cli/faults';
import type * as arenaHero from '@rulewright/spec-arena-hero';
import type * as party from '@rulewright/spec-party';
import type * as scifi from '@rulewright/spec-scifi';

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

/** The objects of a world; or the entities and steps of a script; or its units and actions. */
function partsOf(edition: string, input: unknown): number {
  if (edition.startsWith('party@')) {
    const { store, start, steps } = input as party.Input;
    const cast = [store?.characters, start.players, start.mobs, start.allies];
    return cast.flatMap((some): unknown[] => some ?? []).length + steps.length;
  }
  if (edition.startsWith('scifi@')) {
    const { world, steps } = input as scifi.Input;
    const commands = steps.flatMap((step) => (step.op === 'tick' && step.commands) || []);
    return world.units.length + commands.flatMap(({ actions }) => actions).length;
  }
  return (input as arenaHero.Input).world.objects.length;
}

/** Certifies a faulty engine with generated cases alone, so that no example can do the catching. */
export async function tryFault(fault: BundledFault, options: RunOptions): Promise<Outcome> {
  const whole = suiteOf(fault.edition);
  const suite = { ...whole, edition: { ...whole.edition, examples: [] } };
  const report = await certify(suite, inProcess(fault.create), options);
  const right = report.failures.filter(({ id }) => fault.breaks.includes(id));
  const parts = (input: unknown): number => partsOf(fault.edition, input);
  return {
    caught: report.verdict === 'nonconformant',
    charged: right.length > 0,
    minimal: right.some(({ input }) => parts(input) <= parts(fault.witness)),
    others: report.failures.filter((one) => !right.includes(one)).map(({ id }) => id),
    report,
  };
}
