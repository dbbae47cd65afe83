import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { proposal, suiteOf } from '@rulewright/cli';
import { suites } from '@rulewright/cli/catalogue';
import { rules } from '@rulewright/spec-arena-hero';
import { expect, test } from 'vitest';
import { departures, digestOf, readRelease } from '../scripts/release-record.js';
import { ROOT } from './run.js';

test.each(suites.map(({ edition }) => edition.id))(
  '%s is as it was released or announced',
  (id) => {
    const advice = `See docs/editions.md, and "npm run release -- ${id}".`;
    const release = readRelease(id);
    expect(release, advice).toBeDefined();
    expect(departures(suiteOf(id), release), advice).toEqual([]);
    const rows = readFileSync(join(ROOT, 'docs/editions.md'), 'utf8').split('\n');
    expect(
      rows.find((row) => row.startsWith(`| \`${id}\``)),
      advice,
    ).toContain(digestOf(release));
  },
);

const base = 'arena-hero@0.1';
const { output } = suiteOf(base).edition.schemas;

test.each([
  ['a value', { parameters: { coreVision: 6 } }, /^coreVision was 5, and is 6/],
  [
    'a rule',
    { clauses: { replace: [{ ...rules.shotRange, rule: (steps) => steps <= 4 }] } },
    /scenes end otherwise/,
  ],
  ['an id', { clauses: { remove: ['combat.snapshot'] } }, /^combat.snapshot is gone/],
  [
    'a schema',
    { schemas: { output: { ...output, minProperties: 2 } } },
    /^In output, .*minProperties/,
  ],
])('a change of %s is a departure', (_, changes, told) => {
  const changed = proposal({ base, id: 'changed@1', ...changes });
  expect(departures(changed, readRelease(base))[0]).toMatch(told);
});
