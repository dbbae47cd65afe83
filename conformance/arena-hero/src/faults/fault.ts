import { createEngine, type Steps } from '@rulewright/engine-arena-hero';
import { faultBuilder, type FaultRecipe } from '@rulewright/kit';
import type { ArenaParameters, Input, Version } from '@rulewright/spec-arena-hero/messages';

export type Fault = ReturnType<typeof buildFault>;

type Feature =
  | 'combat'
  | 'movement'
  | 'migration'
  | 'beacon'
  | 'economy'
  | 'respawn'
  | 'refill'
  | 'upgrade'
  | 'plans'
  | 'events'
  | 'views';

type Claims = readonly [edition: Version, ...features: Feature[]];

export type Recipe = FaultRecipe<ArenaParameters, Input, Steps, Claims>;

export const buildFault = faultBuilder(createEngine, ([edition, ...features]: Claims) => ({
  edition,
  features,
}));
