import { expect, test } from 'vitest';
import { party1 } from './editions.js';
import { properties, requirements } from './requirements.js';

/** The laws live in the conformance suite, on which a spec cannot depend. */
const LAWS = [
  'law.ownership',
  'law.refusals',
  'law.liveness',
  'law.determinism',
  'law.symmetry',
  'law.commutation',
  'law.thresholds',
  'law.gear',
  'law.dodge-window',
];

const rows = Object.entries({ ...requirements, ...properties });
const upTo = (last) => Array.from({ length: last }, (_, n) => String(n + 1));

test('no requirement or property is missing', () => {
  expect(Object.keys(requirements)).toEqual(upTo(68).map((n) => `P${n}`));
  expect(Object.keys(properties)).toEqual(upTo(15));
});

test('every id is that of a clause or a law', () => {
  const known = new Set([...party1.clauses.map(({ id }) => id), ...LAWS]);
  const cited = rows.flatMap(([, { enforcedBy }]) => enforcedBy);
  expect(cited.filter((id) => !known.has(id))).toEqual([]);
});

test('only the transport is wholly unjudged, and each row of it says why', () => {
  const bare = rows.filter(([, { enforcedBy }]) => enforcedBy.length === 0);
  expect(bare.map(([id]) => id)).toEqual(['P56', 'P57', 'P58', 'P59', 'P60', 'P61']);
  expect(bare.filter(([, { unjudged }]) => !unjudged)).toEqual([]);
});
