import { createEngine, type Steps } from '@rulewright/engine-arena-hero';
import type { ArenaParameters, Input, Output } from '@rulewright/spec-arena-hero/messages';

/** An engine that is wrong on purpose, in one way. */
export interface Fault {
  /** In kebab case. It names the mistake. */
  id: string;
  /** One sentence. */
  mistake: string;
  edition: '0.1' | '0.14';
  /** What the faulty engine claims: as few features as show the mistake. */
  features: readonly string[];
  /** First the clause that its author should be sent to, then any others that it breaks. */
  breaks: readonly string[];
  /** Makes a fresh engine, which remembers nothing of an earlier one. */
  engine(parameters: ArenaParameters): (input: Input) => Output;
  /** An input with the fewest objects that shows the mistake. Of a sequence, the last. */
  witness: Input;
}

type Feature =
  | 'combat'
  | 'movement'
  | 'migration'
  | 'beacon'
  | 'economy'
  | 'respawn'
  | 'refill'
  | 'plans'
  | 'events'
  | 'views';

/** A fault, told as its difference from the reference engine. */
export interface Recipe extends Pick<Fault, 'id' | 'mistake' | 'breaks' | 'witness'> {
  claims: readonly [edition: Fault['edition'], ...features: Feature[]];
  /** A function is called once for each engine, so that its steps can keep state. */
  steps?: Partial<Steps> | (() => Partial<Steps>);
  parameters?: Partial<ArenaParameters>;
  /** The request that has to come before the witness, if the witness itself will not do. */
  before?: Input;
}

/** Turns a recipe into a fault that can be run. */
export function buildFault(recipe: Recipe): Fault {
  const { id, mistake, breaks, witness, steps = {} } = recipe;
  const [edition, ...features] = recipe.claims;
  const engine: Fault['engine'] = (parameters) =>
    createEngine(
      { ...parameters, ...recipe.parameters },
      { steps: typeof steps === 'function' ? steps() : steps },
    );
  return { id, mistake, edition, features, breaks, engine, witness };
}
