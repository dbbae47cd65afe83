import type { Input, Mob } from '@rulewright/spec-party';
import { heroesOf } from '@rulewright/spec-party/toolkit';

/** Everyone who takes part. */
export function creaturesIn(input: Input): Mob[] {
  return [...(heroesOf(input) ?? []), ...(input.start.allies ?? []), ...input.start.mobs];
}
