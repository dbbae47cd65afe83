import { built, type Referee } from '@rulewright/spec';
import type { Arena, Input } from '@rulewright/spec-arena-hero';
import type { Arbitrary } from 'fast-check';
import { simplify } from '../shrinking/simplify.js';
import { compose, type Motif } from './compose.js';

/** The inputs that have a motif in them, as a fast-check arbitrary for each engine's claims. */
export function scenes(
  motif: Motif,
  extraPlansChance?: number,
): (referee: Referee<Arena>) => Arbitrary<Input> {
  return (referee) =>
    built(
      (dice) => compose(motif, dice, referee, extraPlansChance),
      (input) => simplify(input, referee),
    );
}
