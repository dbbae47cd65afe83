import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { proposal, suiteOf } from '@rulewright/cli';
import { suites } from '@rulewright/cli/catalogue';
import { rules } from '@rulewright/spec-arena-hero';
import { expect, test } from 'vitest';
import { departures, digestOf, readRelease } from '../scripts/release-record.js';
import { STORED } from './released-files.js';
import { faulty, PYTHON, ROOT, rulewright, scratch, writeFiles } from './run.js';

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

const SHIELD = faulty('hp-before-shield');

test.each([
  ['replay combat.shield-first.json', 1, SHIELD],
  ['replay combat.shield-first.json', 0, PYTHON],
  ['certify arena-hero@0.1 --cases 150 --baseline report.json', 0, SHIELD],
  ['merge shard-1 shard-2', 1],
  ['matrix report.json', 0],
  ['verify arena-hero@0.14 vectors.jsonl', 0],
  ['verify arena-hero@0.14 game.jsonl', 0],
  ['view game.jsonl', 0],
])('on the files that 0.1.0 wrote, "%s" exits with %i', async (words, exit, engine) => {
  const { code, text } = await rulewright(words, engine, { cwd: writeFiles(scratch(), STORED) });
  expect(code, text).toBe(exit);
});
