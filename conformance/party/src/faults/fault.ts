import { createEngine, type Steps } from '@rulewright/engine-party';
import type { Input, Output, PartyParameters } from '@rulewright/spec-party/messages';

/** An engine that is wrong on purpose, in one way. */
export interface Fault {
  /** In kebab case, starting with `party-`. It names the mistake. */
  id: string;
  /** One sentence. */
  mistake: string;
  edition: '1';
  /** What the faulty engine claims: as few features as show the mistake, with all that they need. */
  features: readonly string[];
  /** First the clause that its author should be sent to, then any others that it breaks. */
  breaks: readonly string[];
  /** Makes a fresh engine, which remembers nothing of an earlier one. */
  engine(parameters: PartyParameters): (input: Input) => Output;
  /** An input with the fewest entities and steps that shows the mistake. */
  witness: Input;
}

const NEEDS = {
  movement: [],
  attacks: [],
  ranged: ['attacks'],
  ai: ['attacks', 'movement'],
  knockout: ['attacks', 'movement', 'ai'],
  timeout: ['attacks', 'movement'],
  equipment: ['attacks'],
  items: ['attacks'],
  abilities: ['attacks'],
  roster: [],
  quests: ['attacks'],
  allies: ['attacks', 'movement', 'ai'],
  logs: [],
  formulas: [],
  rulings: [],
} as const;

/** A fault, told as its difference from the reference engine. */
export interface Recipe extends Pick<Fault, 'id' | 'mistake' | 'breaks' | 'witness'> {
  /** Its features, without `turns` and the others that these need. */
  claims: readonly (keyof typeof NEEDS)[];
  /** A function is called once for each engine, so that its steps can keep state. */
  steps?: Partial<Steps> | (() => Partial<Steps>);
  /** The values that it uses in place of those that it declares. */
  parameters?: (declared: PartyParameters) => Partial<PartyParameters>;
}

/** Turns a recipe into a fault that can be run. */
export function buildFault(recipe: Recipe): Fault {
  const { id, mistake, claims, breaks, witness, steps = {} } = recipe;
  const features = [...new Set(['turns', ...claims.flatMap((claim) => [...NEEDS[claim], claim])])];
  const engine: Fault['engine'] = (parameters) =>
    createEngine(
      { ...parameters, ...recipe.parameters?.(parameters) },
      { steps: typeof steps === 'function' ? steps() : steps },
    );
  return { id, mistake, edition: '1', features, breaks, engine, witness };
}
