import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { certify, exitCode, inProcess, merge } from '@rulewright/cli';
import { faultNamed, faults } from '@rulewright/cli/faults';
import { copyOf } from '@rulewright/spec';
import { beforeAll, describe, expect, test } from 'vitest';
import { everyNth, THOROUGH } from './depth.js';
import { ids, PYTHON, ROOT, rulewright, scratch } from './run.js';

const shardsOf = (count) => Array.from({ length: count }, (_, n) => ({ index: n + 1, count }));

/** All but the calls, since shards shrink more cases, and the note on other editions, which takes an engine. */
const substance = (report) =>
  copyOf({
    ...report,
    calls: 0,
    notes: report.notes.filter((note) => !note.includes('the engine fits')),
  });

async function bothWays(edition, engine, options, count = 3) {
  const parts = [];
  for (const shard of shardsOf(count))
    parts.push(copyOf(await certify(edition, engine, { ...options, shard })));
  return [await merge(edition, parts.reverse()), await certify(edition, engine, options), parts];
}

describe('merged shards give the report of one run', () => {
  // Which requests came before is part of the failure of an engine that keeps state.
  const pure = faults.filter(({ breaks }) => !breaks.includes('law.determinism'));
  const sample = THOROUGH ? pure.filter((_, n) => n % 12 === 0) : [faultNamed('hp-before-shield')];
  test.each(sample)('with the fault $id', async ({ edition, create }) => {
    const cases = THOROUGH && edition.startsWith('arena-hero') ? 200 : 60;
    const [merged, whole] = await bothWays(edition, inProcess(create), { cases });
    expect(substance(merged)).toEqual(substance(whole));
  });

  test.each(everyNth(2, [{ bail: true }, { baseline: ['combat.shield-first', 'combat.sweep'] }]))(
    'with %j',
    async (options) => {
      const engine = inProcess(faultNamed('hp-before-shield').create);
      const [merged, whole] = await bothWays('arena-hero@0.1', engine, { cases: 200, ...options });
      expect(whole.failures).toHaveLength(1);
      expect([merged.failures, merged.stale]).toEqual([whole.failures, whole.stale]);
    },
  );

  test('and a baseline does not make up for a missing shard', async () => {
    const engine = inProcess(faultNamed('hp-before-shield').create);
    const shard = { index: 1, count: 2 };
    const options = { cases: 60, baseline: ['combat'], shard };
    const merged = await merge('arena-hero@0.1', [
      await certify('arena-hero@0.1', engine, options),
    ]);
    expect([merged.verdict, exitCode(merged)]).toEqual(['nonconformant', 3]);
  });
});

describe('the command line', () => {
  const cwd = scratch();
  const shard = (n, more = '', engine = PYTHON, out = `s${n}`) =>
    rulewright(`certify arena-hero@0.1 --cases 600 --shard ${n}/2 --out ${out}${more}`, engine, {
      cwd,
    });
  const merged = (...paths) => rulewright(['merge', ...paths.map((one) => join(cwd, one))]);
  let alone;
  beforeAll(async () => {
    [alone] = await Promise.all([shard(1), shard(2), shard(2, ' --seed 2', PYTHON, 'other')]);
    mkdirSync(join(cwd, 'killed'));
    const report = JSON.parse(readFileSync(join(cwd, 's1/report.json')));
    writeFileSync(join(cwd, 'whole.json'), JSON.stringify({ ...report, shard: undefined }));
  });

  test('a shard alone certifies nothing, and all together do', async () => {
    expect([alone.code, alone.text.includes('This is shard 1 of 2')]).toEqual([3, true]);
    const { code, report } = await merged('s2', 's1/report.json');
    expect([code, report.verdict, report.cases, report.shard]).toEqual([
      0,
      'conformant',
      600,
      undefined,
    ]);
  });

  test.each([[['s1']], [['s1', 'killed']]])(
    '%j lacks a shard, and is inconclusive',
    async (paths) => {
      const { code, report } = await merged(...paths);
      expect([code, report.doubts]).toEqual([3, ['Shard 2 of 2 is missing.']]);
    },
  );

  test.each([
    [['s1', 's1'], 'Shard 1 is given twice'],
    [['s1', 'other'], 'They have different seeds: 1 and 2'],
    [['s1', 'whole.json'], 'whole.json: It is the report of a whole run'],
    [['s1', 'nowhere'], 'nowhere: no such file'],
    [['killed'], 'There is no report.json'],
  ])('%j is refused', async (paths, message) => {
    const { code, text, report } = await merged(...paths);
    expect([code, report]).toEqual([2, undefined]);
    expect(text).toContain(message);
  });

  test('a shard is not overwritten', async () => {
    const { code, text } = await rulewright('merge s1 s2 --out s2', undefined, { cwd });
    expect([code, text.includes('would overwrite')]).toEqual([2, true]);
  });

  test.each([
    ['--shard 0/2', 'Shards are numbered from 1'],
    ['--shard 3/2', 'There is no shard 3 of 2'],
    ['--shard 2', 'like 2/4'],
    ['--shard 1/2 --seed random', 'Shards need one seed'],
    ['--time 10', 'with its unit'],
  ])('%s is refused', async (flags, message) => {
    const { code, text } = await rulewright(`certify arena-hero@0.1 ${flags}`, PYTHON);
    expect(code).toBe(2);
    expect(text).toContain(message);
  });

  test('--time ends a run, and its report says how to play its cases again', async () => {
    const { report, cwd: where } = await rulewright('certify arena-hero@0.1 --time 1s', PYTHON);
    expect([report.failures, report.interrupted]).toEqual([[], false]);
    const summary = readFileSync(join(where, 'rulewright-report/summary.md'), 'utf8');
    expect([summary.includes(`--cases ${report.reached}`), summary.includes('--time 1')]).toEqual([
      true,
      false,
    ]);
  });

  test.runIf(THOROUGH)('a crash and a bug beside it are merged as one run shows them', async () => {
    const engine = [
      process.execPath,
      join(ROOT, 'e2e/fixtures/misbehaving.js'),
      'crash-some-and-bug',
    ];
    const words = 'certify arena-hero@0.1 --cases 120';
    for (const n of [1, 2])
      await rulewright(`${words} --shard ${n}/2 --out c${n}`, engine, { cwd });
    expect(ids(await merged('c1', 'c2'))).toEqual(ids(await rulewright(words, engine)));
  });
});
