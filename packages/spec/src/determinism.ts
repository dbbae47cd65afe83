import type { Dice } from './dice.js';
import type { Shapes } from './edition.js';
import { mismatchesOf } from './facts.js';
import { same } from './json.js';
import type { Fact } from './mismatch.js';
import type { Referee } from './referee.js';
import type { CaseSource, Exchange, Law } from './suite.js';

/** How a game's engines are tried for `law.determinism`. */
export interface Determinism<S extends Shapes = Shapes> extends Omit<CaseSource<S>, 'id'> {
  /** What may differ between two answers to one input, such as `event ids`. */
  except?: string;
  /** All in an answer that may not differ. */
  facts(exchange: Exchange<S>, referee: Referee<S>): Fact[];
  /** Another input, which is sent between the two and may leave something behind in the engine. */
  between?(input: S['input'], dice: Dice, referee: Referee<S>): S['input'];
}

/** The law that equal inputs get equal answers. */
export function determinismLaw<S extends Shapes>(how: Determinism<S>): Law<S> {
  const { except, facts, between, needs, when, weight, inputs } = how;
  return {
    id: 'law.determinism',
    title: 'The same input gets the same answer',
    text: () =>
      'The same input always gets the same answer, whatever was asked before it.' +
      (except ? ` Only ${except} may vary.` : ''),
    needs,
    ...(when && { when }),
    weight,
    inputs,
    related: (input, dice, referee) => [...(between ? [between(input, dice, referee)] : []), input],
    check(exchanges, referee) {
      const last = exchanges.at(-1);
      const earlier = exchanges.slice(0, -1).filter(({ input }) => same(input, last?.input));
      if (!last || earlier.length === 0) return 'idle';
      if (earlier.every(({ answer }) => same(answer, last.answer))) return 'held';
      const later = facts(last, referee);
      const compared = earlier.map((one) => mismatchesOf(facts(one, referee), later));
      const varied = compared.find(({ length }) => length > 0);
      return varied?.map((one) => ({ ...one, field: `${one.field} in the later run` })) ?? 'held';
    },
  };
}
