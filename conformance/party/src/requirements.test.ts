import { party1 } from '@rulewright/spec-party';
import { expect, test } from 'vitest';
import { partySuite } from './index.js';
import { properties, requirements } from './requirements.js';
import { chapter } from './probes/clauses.js';

const { laws, determinism } = partySuite(party1);
const LAWS = [...laws, determinism].map(({ id }) => id);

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
