// What follows from a ruleset's types, on the game that "init ruleset" writes.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { ids, rulewright, scratch, writeFiles } from './run.js';

const files = {};
beforeAll(async () => {
  const { cwd } = await rulewright('init ruleset');
  for (const name of ['ruleset.ts', 'engine.mjs'])
    files[name] = readFileSync(join(cwd, name), 'utf8');
});

function changed(name, right, wrong) {
  expect(files[name]).toContain(right);
  return { cwd: writeFiles(scratch(), { ...files, [name]: files[name].replace(right, wrong) }) };
}

const certify = (options) =>
  rulewright('certify ruleset.ts --cases 600 --jobs 1', [process.execPath, 'engine.mjs'], options);

test.each([
  ['@key id', '@key name', 'In the tag @key'],
  ['@unordered', '@unorderd', 'Did you mean @unordered?'],
])('%s misspelt as %s is refused', async (right, wrong, message) => {
  const { code, text } = await rulewright(
    'list ruleset.ts',
    undefined,
    changed('ruleset.ts', right, wrong),
  );
  expect([code, text]).toEqual([2, expect.stringContaining(message)]);
});

test('a failing scene shrinks by its shape', async () => {
  const result = await certify(changed('engine.mjs', 'length === 1', 'length >= 1'));
  expect(ids(result)).toEqual(['coin.shared']);
  const at = { x: 0, y: 0 };
  expect(result.report.failures[0].input).toMatchObject({
    players: [
      { at, score: 0 },
      { at, score: 0 },
    ],
    coins: [at],
    moves: {},
  });
});

test('"init ruleset" overwrites nothing', async () => {
  const cwd = scratch();
  writeFileSync(join(cwd, 'engine.mjs'), 'mine');
  expect((await rulewright('init ruleset', undefined, { cwd })).code).toBe(2);
  expect(readFileSync(join(cwd, 'engine.mjs'), 'utf8')).toBe('mine');
});
