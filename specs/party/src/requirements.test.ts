import { expect, test } from 'vitest';
import { party1 } from './editions.js';
import { properties, requirements } from './requirements.js';
import { chapter } from '../../../conformance/party/src/probes/clauses.js';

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
  const known = new Set([...[...party1.clauses, ...chapter.clauses].map(({ id }) => id), ...LAWS]);
  const cited = rows.flatMap(([, { enforcedBy }]) => enforcedBy);
  expect(cited.filter((id) => !known.has(id))).toEqual([]);
});

test('each row is enforced, and only the transport by wire clauses alone', () => {
  const bare = rows.filter(([, { enforcedBy }]) =>
    enforcedBy.every((id) => id.startsWith('wire.')),
  );
  expect(bare.map(([id]) => id)).toEqual(['P56', 'P57', 'P58', 'P59', 'P60', 'P61']);
  expect(bare.filter(([, { enforcedBy }]) => enforcedBy.length === 0)).toEqual([]);
});
