import type { Law } from '@rulewright/spec';
import type { Scifi } from '@rulewright/spec-scifi';

/**
 * A law that sends its related inputs in only some of its cases, and is idle in the others. It is
 * for long runs whose outcome hardly depends on the scene, so that a few comparisons say it all.
 */
export function sparing(share: number, law: Law<Scifi>): Law<Scifi> {
  return {
    ...law,
    related: (input, dice, referee) =>
      (dice.chance(share) && law.related?.(input, dice, referee)) || [],
    check: (runs, referee) => (runs.length > 1 ? law.check(runs, referee) : 'idle'),
  };
}
