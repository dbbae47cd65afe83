import { referee } from '@rulewright/kit';
import { party1 } from '@rulewright/spec-party';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createContrarian, rulings } from './contrarian/index.js';
import { generators } from './generators/index.js';

const features = party1.features.map(({ id }) => id);
const declared = { effectsRollToHit: true };
const strict = referee(party1, features, declared);

const samples = generators.map(({ inputs }) => fc.sample(inputs(strict), { seed: 1, numRuns: 20 }));
const generated = samples.flat().sort((a, b) => a.steps.length - b.steps.length);

test('the contrarian can depart from every ruling', () => {
  const all = party1.clauses.filter(({ origin }) => origin === 'ruling').map(({ id }) => id);
  expect(rulings.toSorted()).toEqual(all.toSorted());
});

test.each(rulings)('an engine that departs from %s breaks nothing if it excepts it', (ruling) => {
  const engine = createContrarian({ ...party1.parameters, ...declared }, { except: [ruling] });
  const lenient = referee(party1, features, { ...declared, except: [ruling] });
  const examples = party1.examples.filter(({ shows }) => shows.includes(ruling));
  const departure = [...examples.map(({ input }) => input), ...generated].find(
    (input) => strict.judge(input, engine(input)).violations.length > 0,
  );
  expect(departure).toBeDefined();
  expect(lenient.judge(departure, engine(departure)).violations).toEqual([]);
});
