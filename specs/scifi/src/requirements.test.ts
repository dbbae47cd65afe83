import { expect, test } from 'vitest';
import { scifi1 } from './editions.js';
import { properties, requirements } from './requirements.js';
import { chapter } from '../../../conformance/scifi/src/probes/clauses.js';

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

test('each statement is enforced by something', () => {
  expect(entries.filter(([, { by = [] }]) => by.length === 0).map(([id]) => id)).toEqual([]);
});

test('every id is that of a clause or a law', () => {
  const known = new Set([...[...scifi1.clauses, ...chapter.clauses].map(({ id }) => id), ...LAWS]);
  expect(entries.flatMap(([, { by = [] }]) => by).filter((id) => !known.has(id))).toEqual([]);
});
