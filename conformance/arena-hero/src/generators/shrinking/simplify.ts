import { simplifier } from '@rulewright/kit';
import { copyOf, type Referee, same } from '@rulewright/spec';
import type { Arena, Input } from '@rulewright/spec-arena-hero';
import { isValid } from '../scenes/validity.js';
import { type Edit, mend } from './edits.js';
import { recastings, removals } from './fewer-things.js';
import { contractions, shifts } from './nearer-cells.js';
import { plainerValues } from './plainer-values.js';
import { tidied } from './readable-names.js';
import { size } from './size.js';

/** Makes each edit on a copy of the input, and mends what it breaks. */
function editing(edits: (input: Input, p: Arena['parameters']) => Iterable<Edit>) {
  return function* (input: Input, referee: Referee<Arena>): Generator<Input> {
    const { edition, parameters: p } = referee;
    const inherited = p.inheritedStores && edition.uses(input, p).includes('upgrade');
    for (const edit of edits(input, p)) {
      const copy = copyOf(input);
      edit(copy);
      mend(copy, referee, inherited);
      yield copy;
    }
  };
}

const smaller = simplifier<Arena>({
  stages: [removals, recastings, plainerValues, shifts, contractions].map(editing),
  size,
  isValid,
});

/** Valid inputs that are simpler than one, the boldest first. Readable names come last. */
export function* simplify(input: Input, referee: Referee<Arena>): Generator<Input> {
  yield* smaller(input, referee);
  yield* tidied(input).filter((one) => !same(one, input));
}
