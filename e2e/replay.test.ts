import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { faulty, PYTHON, rulewright, scratch } from './run.js';

const SHIELD = faulty('hp-before-shield');
const cwd = scratch();
const run = (words, engine) => rulewright(words, engine, { cwd });

beforeAll(async () => {
  await run('certify arena-hero@0.1 --bail --out out', SHIELD);
  await run('certify arena-hero@0.1 --bail --out other', faulty('shot-through-obstacle'));
});

test.each(['out', 'out/report.json'])('%s stands for the failures of its run', async (path) => {
  const { code, text } = await run(`replay ${path}`, SHIELD);
  expect([code, text]).toEqual([1, expect.stringContaining('combat.shield-first still fails.')]);
  expect((await run(`replay ${path}`, PYTHON)).code).toBe(0);
});

test('each of several is told as fixed or as still failing', async () => {
  const { code, text } = await run('replay out other/combat.shot-obstacle.json', SHIELD);
  expect(code).toBe(1);
  expect(text).toContain(
    'Of 2 counterexamples: 1 fixed, 1 still failing. ✗ combat.shield-first still fails. ✓ combat.shot-obstacle is fixed.',
  );
});

test('a case that now breaks another clause is told so', async () => {
  const { code, text } = await run('replay out', faulty('tick-not-advanced'));
  expect(code).toBe(1);
  expect(text).toContain('The case of combat.shield-first now fails world.tick.');
});

test('an engine that does not start is tried once, and proves nothing', async () => {
  const { code, text } = await run('replay out other', ['no-such-engine']);
  expect([code, text.match(/could not be started/g).length]).toEqual([3, 1]);
});

test('a folder with nothing to replay is refused', async () => {
  mkdirSync(join(cwd, 'empty'));
  const { code, text } = await run('replay empty', PYTHON);
  expect([code, text]).toEqual([
    2,
    expect.stringContaining('no report.json and no counterexample'),
  ]);
});

test('a run first tries what is in its --out, and reports what still fails', async () => {
  rmSync(join(cwd, 'other/report.json'));
  writeFileSync(join(cwd, 'other/notes.json'), '{"mine": true}');
  const words = 'certify arena-hero@0.1 --cases 1 --out other';
  const fixed = await run(words, PYTHON);
  expect(fixed.stderr).toContain('Fixed: combat.shot-obstacle.');
  const still = await run(words, faulty('shot-through-obstacle'));
  expect([still.code, still.text]).toEqual([
    1,
    expect.stringContaining('Still failing: combat.shot-obstacle.'),
  ]);
});
