import { createEngine, type Steps } from '@rulewright/engine-party';
import { faultBuilder, type FaultRecipe } from '@rulewright/kit';
import type { Input, PartyParameters } from '@rulewright/spec-party/messages';

export type Fault = ReturnType<typeof buildFault>;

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

/** A fault's features, without `turns` and the others that these need. */
type Claims = readonly (keyof typeof NEEDS)[];

export type Recipe = FaultRecipe<PartyParameters, Input, Steps, Claims>;

export const buildFault = faultBuilder(createEngine, (claims: Claims) => ({
  edition: '1',
  features: [...new Set(['turns', ...claims.flatMap((claim) => [...NEEDS[claim], claim])])],
}));
