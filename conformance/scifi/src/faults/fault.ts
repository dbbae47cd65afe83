import { createEngine, type Steps } from '@rulewright/engine-scifi';
import type { Input, Output, ScifiParameters } from '@rulewright/spec-scifi/messages';

/** An engine that is wrong on purpose, in one way. */
export interface Fault {
  /** In kebab case, starting with `scifi-`. It names the mistake. */
  id: string;
  /** One sentence. */
  mistake: string;
  edition: '1';
  /** What the faulty engine claims: as few features as show the mistake, with all that they need. */
  features: readonly string[];
  /** First the clause that its author should be sent to, then any others that it breaks. */
  breaks: readonly string[];
  /** Makes a fresh engine, which remembers nothing of an earlier one. */
  engine(parameters: ScifiParameters): (input: Input) => Output;
  /** An input with the fewest units, commands and ticks that shows the mistake. */
  witness: Input;
}

const NEEDS = {
  recovery: [],
  movement: [],
  vision: [],
  siphon: [],
  projectiles: [],
  heat: ['projectiles'],
  shields: ['projectiles'],
  drones: ['vision'],
  towing: ['movement'],
  signals: [],
  transfer: [],
  hacking: ['signals'],
  pause: [],
  debug: [],
  defaults: [],
} as const;

/** A fault, told as its difference from the reference engine. */
export interface Recipe extends Pick<Fault, 'id' | 'mistake' | 'breaks' | 'witness'> {
  /** Its features, without `frames` and the others that these need. */
  claims: readonly (keyof typeof NEEDS)[];
  /** A function is called once for each engine, so that its steps can keep state. */
  steps?: Partial<Steps> | (() => Partial<Steps>);
  /** The values that it uses in place of those that it declares. */
  parameters?: (declared: ScifiParameters) => Partial<ScifiParameters>;
}

/** Turns a recipe into a fault that can be run. */
export function buildFault(recipe: Recipe): Fault {
  const { id, mistake, claims, breaks, witness, steps = {} } = recipe;
  const features = [...new Set(['frames', ...claims.flatMap((claim) => [...NEEDS[claim], claim])])];
  const engine: Fault['engine'] = (parameters) =>
    createEngine(
      { ...parameters, ...recipe.parameters?.(parameters) },
      { steps: typeof steps === 'function' ? steps() : steps },
    );
  return { id, mistake, edition: '1', features, breaks, engine, witness };
}
