import { createEngine, type Steps } from '@rulewright/engine-scifi';
import { faultBuilder, type FaultRecipe } from '@rulewright/kit';
import type { Input, ScifiParameters } from '@rulewright/spec-scifi/messages';

export type Fault = ReturnType<typeof buildFault>;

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
  rulings: [],
} as const;

/** A fault's features, without `frames` and the others that these need. */
type Claims = readonly (keyof typeof NEEDS)[];

export type Recipe = FaultRecipe<ScifiParameters, Input, Steps, Claims>;

export const buildFault = faultBuilder(createEngine, (claims: Claims) => ({
  edition: '1',
  features: [...new Set(['frames', ...claims.flatMap((claim) => [...NEEDS[claim], claim])])],
}));
