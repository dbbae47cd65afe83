import { type Referee, same } from '@rulewright/spec';
import type { Arena, Input } from '@rulewright/spec-arena-hero';
import { copyOf } from '../scenes/inputs.js';
import { isValid } from '../scenes/validity.js';
import { mend } from './edits.js';
import { recastings, removals } from './fewer-things.js';
import { contractions, shifts } from './nearer-cells.js';
import { plainerValues } from './plainer-values.js';
import { tidied } from './readable-names.js';
import { size } from './size.js';

/** Valid inputs that are simpler than one, the boldest first. */
export function* simplify(input: Input, referee: Referee<Arena>): Generator<Input> {
  const p = referee.parameters;
  const before = size(input);
  const stages = [
    removals(input),
    recastings(input),
    plainerValues(input, p),
    shifts(input),
    contractions(input),
  ];
  for (const stage of stages) {
    for (const edit of stage) {
      const copy = copyOf(input);
      edit(copy);
      mend(copy, referee);
      if (size(copy) < before && isValid(copy, referee)) yield copyOf(copy);
    }
  }
  yield* tidied(input).filter((one) => !same(one, input));
}
