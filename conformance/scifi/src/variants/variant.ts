import type { Steps } from '@rulewright/engine-scifi';
import type { Variant } from '@rulewright/kit';
import type { Declared } from '@rulewright/spec-scifi/messages';

export type ScifiVariant = Variant<Declared, Steps>;

/** What every variant claims: all features but `rulings`. */
export const VARIANT_FEATURES: readonly string[] = [
  'frames',
  'recovery',
  'movement',
  'vision',
  'siphon',
  'projectiles',
  'heat',
  'shields',
  'drones',
  'towing',
  'signals',
  'transfer',
  'hacking',
  'pause',
  'debug',
  'defaults',
];
