import type { Referee } from '@rulewright/spec';
import type { Arena, Input, Submission } from '@rulewright/spec-arena-hero';
import { Board, planFlaws } from '@rulewright/spec-arena-hero/toolkit';
import { isValid } from './scenes/validity.js';

/** The first of a few tries at a twin that is valid. */
export function validTwin(make: () => Input, referee: Referee<Arena>): Input[] {
  for (let tries = 0; tries < 4; tries++) {
    const twin = make();
    if (isValid(twin, referee)) return [twin];
  }
  return [];
}

/** The plans that every engine must accept. */
export function flawless({ world, plans }: Input, referee: Referee<Arena>): Submission[] {
  const board = new Board(world);
  return plans.filter((one) => planFlaws(one, board, world.tick, referee).length === 0);
}

/** The input with fewer plans, if these are fewer. */
export function withOnly(input: Input, plans: Submission[]): Input[] {
  return plans.length < input.plans.length ? [{ world: input.world, plans }] : [];
}
