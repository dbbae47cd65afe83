import { referee } from '@rulewright/kit';
import { scifi1 } from '@rulewright/spec-scifi';
import { describe, expect, test } from 'vitest';
import { generators } from './index.js';
import fc from 'fast-check';

const model = referee(
  scifi1,
  scifi1.features.map(({ id }) => id),
  {},
);

describe.each(generators)('$id', ({ inputs }) => {
  const cases = fc.sample(inputs(model), { seed: 1, numRuns: 40 });

  test('makes inputs that the rules allow', () => {
    expect(cases.flatMap((input) => scifi1.objection(input, model) ?? [])).toEqual([]);
  });

  test('the spec, run forward, gives answers that its own judge accepts', () => {
    for (const input of cases) {
      const answer = JSON.parse(JSON.stringify(model.forward(input).output));
      expect(model.judge(input, answer).violations, JSON.stringify(input)).toEqual([]);
    }
  });
});
