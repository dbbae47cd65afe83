import { scifi1 } from '@rulewright/spec-scifi';
import { expect, test } from 'vitest';
import { scifiSuite } from './index.js';
import { properties, requirements } from './requirements.js';
import { chapter } from './probes/clauses.js';

const { laws, determinism } = scifiSuite(scifi1);
const LAWS = [...laws, determinism].map(({ id }) => id);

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
