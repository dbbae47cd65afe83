import { referee } from '@rulewright/kit';
import { applicable, copyOf } from '@rulewright/spec';
import { scifi1 } from '@rulewright/spec-scifi';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { generators } from '../generators/index.js';
import { tether } from '../properties/tether.js';
import { createContrarian, departures } from './index.js';

const features = scifi1.features.map(({ id }) => id);
/** Without a fee, it cannot show when one is taken. */
const declared = { transferFee: 2 };
const strict = referee(scifi1, features, declared);

const inputs = [
  ...scifi1.examples.map(({ input }) => input),
  ...applicable([...generators, tether], strict).flatMap((one) =>
    fc.sample(one.inputs(strict), { seed: 1, numRuns: 8 }),
  ),
].map((input) => ({ input, exercised: strict.forward(input).exercised }));

test('there is a departure from every ruling', () => {
  const rulings = scifi1.clauses.filter(({ origin }) => origin === 'ruling').map(({ id }) => id);
  expect(Object.keys(departures).sort()).toEqual(rulings.sort());
});

describe.each(Object.entries(departures))('an engine that departs from %s', (id, ways) => {
  const lenient = referee(scifi1, features, { ...declared, except: [id] });
  const touching = inputs.filter(({ exercised }) => exercised.has(id));

  test.each(ways)('as in %s fails, unless it excepts that ruling', (way) => {
    const engine = createContrarian(
      { ...scifi1.parameters, ...declared },
      { depart: { [id]: way } },
    );
    let failed = 0;
    for (const { input } of touching) {
      const answer = copyOf(engine(input));
      if (strict.judge(input, answer).violations.length === 0) continue;
      expect(lenient.judge(input, answer).violations, JSON.stringify(input)).toEqual([]);
      if (++failed === 3) break;
    }
    expect(failed).toBeGreaterThan(0);
  });
});
