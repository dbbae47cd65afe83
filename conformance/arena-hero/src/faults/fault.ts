import { createEngine, type Steps } from '@rulewright/engine-arena-hero';
import { faultBuilder, type FaultRecipe } from '@rulewright/kit';
import type { ArenaParameters, Input } from '@rulewright/spec-arena-hero/messages';

export type Fault = ReturnType<typeof buildFault>;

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

type Claims = readonly [edition: '0.1' | '0.14', ...features: Feature[]];

export type Recipe = FaultRecipe<ArenaParameters, Input, Steps, Claims>;

export const buildFault = faultBuilder(createEngine, ([edition, ...features]: Claims) => ({
  edition,
  features,
}));
