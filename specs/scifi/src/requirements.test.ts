import { expect, test } from 'vitest';
import { scifi1 } from './editions.js';
import { properties, requirements } from './requirements.js';

// The laws belong to the conformance suite, which a spec cannot import.
const LAWS = [
  'law.energy-conservation',
  'law.no-free-energy',
  'law.rejection',
  'law.symmetry',
  'law.frames',
  'law.batching',
  'law.cargo',
  'law.determinism',
];

const numbered = (prefix, length) => Array.from({ length }, (_, n) => `${prefix}${n + 1}`);
const entries = Object.entries({ ...requirements, ...properties });

test('no requirement or property is missing', () => {
  expect(Object.keys(requirements)).toEqual(numbered('S', 71));
  expect(Object.keys(properties)).toEqual(numbered('P', 15));
});

test('only the HTTP route is enforced by nothing', () => {
  expect(entries.filter(([, { by = [] }]) => by.length === 0).map(([id]) => id)).toEqual(['S1']);
});

test('every id is that of a clause or a law', () => {
  const known = new Set([...scifi1.clauses.map(({ id }) => id), ...LAWS]);
  expect(entries.flatMap(([, { by = [] }]) => by).filter((id) => !known.has(id))).toEqual([]);
});
