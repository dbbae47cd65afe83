import { expect, test } from 'vitest';
import { applicable, Chapter } from './index.js';

test('`claimed` gets the declared values, the parameters and the features', () => {
  const chapter = new Chapter();
  chapter.clause({
    id: 'late',
    text: () => 'It is late.',
    claimed: ({ hour }, { parameters, features }) => hour > parameters.dusk && features.has('sky'),
  });
  const count = (hour, dusk, feature) =>
    applicable(chapter.clauses, {
      declared: { hour },
      parameters: { dusk },
      features: new Set([feature]),
      applies: () => true,
    }).length;
  expect([count(9, 8, 'sky'), count(9, 10, 'sky'), count(9, 8, 'sea')]).toEqual([1, 0, 0]);
});
