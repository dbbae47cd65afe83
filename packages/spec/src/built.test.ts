import fc from 'fast-check';
import { expect, test } from 'vitest';
import { built } from './built.js';

const lists = built(
  (dice) => ({ items: [dice.between(1, 9), dice.between(1, 9), dice.between(1, 9)] }),
  ({ items }) => items.map((_, n) => ({ items: items.toSpliced(n, 1) })),
);

test('beside other arbitraries, it shrinks only its own values', () => {
  const either = fc.oneof(lists, fc.record({ count: fc.nat(99) }));
  const small = ({ count = 0, items = [] }) => count < 10 && items.length === 0;
  const shrunk = (options) =>
    fc.check(fc.property(either, small), { seed: 1, ...options }).counterexample;
  expect(shrunk({ examples: [[{ count: 50 }]] })).toEqual([{ count: 10 }]);
  expect(shrunk({ examples: [fc.sample(lists, { seed: 1, numRuns: 1 })] })[0].items).toHaveLength(
    1,
  );
});
