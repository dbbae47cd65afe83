import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { beforeAll, describe, expect, test } from 'vitest';
import { everyNth, THOROUGH } from './depth.js';
import { faulty, ids, PYTHON, ROOT, rulewright, scratch } from './run.js';

const REFERENCE = ['rulewright', 'adapter'];
const SHIELD = faulty('hp-before-shield');
const json = (path) => JSON.parse(readFileSync(path, 'utf8'));
const fits = (schema, value) => new Ajv().validate(json(join(ROOT, 'dist/schemas', schema)), value);

function file(text) {
  const path = join(scratch(), 'file');
  writeFileSync(path, text);
  return path;
}

/** They apply only to an engine that declares that items or abilities roll to hit. */
const ONLY_IF_DECLARED = ['item.missed', 'ability.missed'];

describe('correct engines', { tags: 'slow' }, () => {
  test.each([
    ...(THOROUGH ? [['arena-hero@0.1']] : []),
    ['arena-hero@0.14', 3000],
    ['party@1', 600],
    ['scifi@1', 900],
  ])('the reference engine meets every clause of %s', async (edition, quick) => {
    const size = THOROUGH ? '' : ` --cases ${quick}`;
    const { code, report } = await rulewright(`certify ${edition}${size}`, REFERENCE);
    expect([code, report.verdict, report.readings, report.notes]).toEqual([
      0,
      'conformant',
      [],
      [],
    ]);
    const unheld = report.checks.filter(({ status }) => status !== 'held');
    expect(unheld.map(({ id }) => id)).toEqual(edition === 'party@1' ? ONLY_IF_DECLARED : []);
  });

  test('the Python example is certified, and each law has a line of its own', async () => {
    const { code, report, stdout, stderr } = await rulewright(
      `certify arena-hero@0.1${THOROUGH ? '' : ' --cases 1000'}`,
      PYTHON,
    );
    expect([code, report.features.tested]).toEqual([0, ['combat', 'events']]);
    for (const law of [
      'order-independence',
      'no-initiative',
      'mutual-destruction',
      'shield-before-hp',
      'miss-ambiguity',
      'shared-destruction',
      'determinism',
      'symmetry',
    ]) {
      expect(stdout).toContain(`✓ law.${law} `);
    }
    expect(stdout + stderr).not.toMatch(/[\p{Cc}](?<!\n)/u);
  });

  test.each([
    ['--cases 5', 'No generated case exercised'],
    ['--cases 300 --only combat.shield-first', 'never certifies'],
    ['--only economy.spawn', 'needs features that are not tested'],
    ['--features movement', 'claims none of the features movement'],
  ])('%s proves too little', async (flags, message) => {
    const { code, text } = await rulewright(`certify arena-hero@0.1 ${flags}`, PYTHON);
    expect(code).toBe(3);
    expect(text).toContain(message);
  });
});

describe('a faulty engine', () => {
  let result;
  let saved;
  beforeAll(async () => {
    result = await rulewright('certify arena-hero@0.1 --cases 300 --seed 7', SHIELD);
    saved = join(result.cwd, 'rulewright-report/combat.shield-first.json');
  });

  test('gets the broken rule and the smallest scene', () => {
    expect(result.code).toBe(1);
    expect(result.report).toMatchObject({
      format: 1,
      ruleset: 'arena-hero@0.1',
      verdict: 'nonconformant',
      seed: 7,
    });
    expect(ids(result)).toEqual(['combat.shield-first']);
    expect(result.report.failures[0].input.world.objects).toHaveLength(3);
    expect(result.text).toContain('blue Core expected hp 5, shield 0 got hp 4, shield 1');
    expect(result.text).toContain('✗ law.shield-before-hp');
  });

  test('gets files that fit their published schemas', () => {
    expect(fits('report/report.schema.json', result.report)).toBe(true);
    expect(fits('report/counterexample.schema.json', json(saved))).toBe(true);
    expect(fits('arena-hero/input.schema.json', json(saved).input)).toBe(true);
    const junit = readFileSync(join(result.cwd, 'rulewright-report/junit.xml'), 'utf8');
    expect(junit).toMatch(/failures="1".*name="combat.shield-first"><failure/s);
  });

  test('gets the same failures whatever the jobs', async () => {
    const { report } = await rulewright(
      'certify arena-hero@0.1 --cases 300 --seed 7 --jobs 2',
      SHIELD,
    );
    expect([report.failures, report.checks]).toEqual([
      result.report.failures,
      result.report.checks,
    ]);
  });

  test('stops early with --bail', async () => {
    const bailed = await rulewright('certify arena-hero@0.1 --bail', SHIELD);
    expect([bailed.code, ids(bailed)]).toEqual([1, ['combat.shield-first']]);
    expect(bailed.report.cases).toBeLessThan(600);
  });

  test.runIf(THOROUGH)('is judged only by what --only names', async () => {
    expect(
      (await rulewright('certify arena-hero@0.1 --cases 300 --only destruction', SHIELD)).code,
    ).toBe(3);
    expect(
      ids(await rulewright('certify arena-hero@0.1 --cases 800 --only law.shield*', SHIELD)),
    ).toEqual(['law.shield-before-hp']);
  });

  test('is replayed', async () => {
    const codes = [SHIELD, PYTHON, ['no-such-engine']].map(
      async (engine) => (await rulewright(['replay', saved], engine)).code,
    );
    expect(await Promise.all(codes)).toEqual([1, 0, 3]);
  });

  test('is replayed from a file of format 1, as users have stored them', async () => {
    const stored = join(ROOT, 'e2e/fixtures/counterexample-format-1.json');
    expect((await rulewright(['replay', stored], SHIELD)).code).toBe(1);
    expect((await rulewright(['replay', stored], PYTHON)).code).toBe(0);
  });

  test.runIf(THOROUGH)('is replayed with the earlier request that its failure needs', async () => {
    const leak = await rulewright(
      'certify arena-hero@0.1 --cases 600',
      faulty('obstacles-carry-over'),
    );
    expect(ids(leak)).toEqual(['law.determinism']);
    expect(leak.report.failures[0].inputs).toHaveLength(2);
    const path = join(leak.cwd, 'rulewright-report/law.determinism.json');
    expect((await rulewright(['replay', path], faulty('obstacles-carry-over'))).code).toBe(1);
    expect((await rulewright(['replay', path], PYTHON)).code).toBe(0);
  });

  test.each(
    everyNth(2, [
      ['lists its failure', () => file('\ufeff# known\r\n\r\n combat.shield-first  # soon\r\n'), 0],
      ['is its own report', () => join(result.cwd, 'rulewright-report/report.json'), 0],
      ['lists nothing', () => file(''), 1],
      ['also lists what holds', () => file('["combat.shield-first", "combat.sweep"]'), 1],
    ]),
  )('with a baseline that %s', async (_, baseline, code) => {
    const run = await rulewright(
      ['certify', 'arena-hero@0.1', '--cases', '150', '--baseline', baseline()],
      SHIELD,
    );
    expect([run.code, run.report.verdict]).toEqual([code, 'nonconformant']);
  });

  test('fails on a stale baseline once it is mended, and is still conformant', async () => {
    const args = [
      'certify',
      'arena-hero@0.1',
      '--cases',
      '1000',
      '--baseline',
      file('combat.shield-first'),
    ];
    const { code, report, text } = await rulewright(args, PYTHON);
    expect([code, report.verdict]).toEqual([1, 'conformant']);
    expect(text).toContain('no longer fails');
  });
});

describe('a wrong command line exits with 2, says why, and writes no report', () => {
  test.each([
    ['certify arena-heor@0.2', 'Did you mean "arena-hero@0.2"?'],
    ['certify arena-hero@0.41', 'Did you mean "arena-hero@0.14"?'],
    ['explain SHOT_HIT', 'It is named by events.shot-hit'],
    ['certify arena-hero', 'Name an edition'],
    ['certfy arena-hero@0.1', 'Did you mean certify?'],
    ['certify arena-hero@0.1 --seeds 1', 'Did you mean --seed?'],
    ['certify arena-hero@0.1 --seed 1.5', 'whole number'],
    ['certify arena-hero@0.1 --jobs 0', 'whole number from 1'],
    ['certify arena-hero@0.1 --features combta', 'Did you mean "combat"?'],
    ['certify arena-hero@0.1 --features migration', 'needs movement'],
    ['certify arena-hero@0.1 --only combat.sheild-first', 'Did you mean "combat.shield-first"?'],
    ['certify arena-hero@0.1 --baseline nowhere.txt', 'nowhere.txt: no such file'],
    ['replay nowhere.json', 'nowhere.json: no such file'],
    ['explain shield-first', 'Did you mean "combat.shield-first"?'],
  ])('%s', async (words, message) => {
    const { code, text, report } = await rulewright(words, PYTHON);
    expect([code, report]).toEqual([2, undefined]);
    expect(text).toContain(message);
  });

  test.each([['certify arena-hero@0.1'], ['certify arena-hero@0.1 python3 engine.py']])(
    '%s',
    async (words) => {
      const { code, text } = await rulewright(words);
      expect([code, text.includes('after "--"')]).toEqual([2, true]);
    },
  );

  test.each([
    ['--baseline', 'combat.sweep\ncombat.swep', 'file:2: There is no clause or law "combat.swep"'],
    ['--baseline', Buffer.from('\ufeffcombat.sweep', 'utf16le'), 'It is not UTF-8'],
    ['--out', '', 'file: file already exists'],
    ['replay', '{"format": 2}', 'needs a later release'],
    ['replay', '{\n"format": 1,\n}', 'file:3: It is not JSON'],
    ['replay', '{"format": 1, "failures": []}', 'It is no report.json'],
  ])('%s with a bad file', async (flag, content, message) => {
    const words = flag === 'replay' ? [flag] : ['certify', 'arena-hero@0.1', flag];
    const { code, text } = await rulewright([...words, file(content)], PYTHON);
    expect(code).toBe(2);
    expect(text).toContain(message);
  });
});

describe('the other commands', () => {
  test('--version is that of the package', async () => {
    expect((await rulewright('--version')).stdout.trim()).toBe(
      json(join(ROOT, 'package.json')).version,
    );
  });

  test('explain shows a clause with its example, and colour only when it is wanted', async () => {
    const explain = async (env) =>
      (await rulewright('explain combat.shield-first', undefined, { env })).text;
    expect(await explain({})).toMatch(
      /comes off its shield.* Afterwards: blue Core: shield 0, hp 4/,
    );
    expect(await explain({ FORCE_COLOR: '1' })).toContain('\u001b[');
    expect(await explain({ FORCE_COLOR: '1', NO_COLOR: '1' })).not.toContain('\u001b[');
  });

  test("list shows each edition's own rules", async () => {
    const [old, current] = await Promise.all(
      ['0.1', '0.14'].map((one) => rulewright(`list arena-hero@${one}`)),
    );
    expect([old.text.includes('economy.upkeep'), old.text.includes('economy.loot')]).toEqual([
      true,
      false,
    ]);
    expect([
      current.text.includes('economy.upkeep'),
      current.text.includes('economy.loot'),
    ]).toEqual([false, true]);
  });

  test.each([
    ['python', 'engine.py', ['python3']],
    ['typescript', 'engine.ts', [join(ROOT, 'node_modules/.bin/tsx')]],
  ])(
    'init %s writes an adapter that lacks only the rules, and overwrites nothing',
    async (language, name, runner) => {
      const { code, cwd } = await rulewright(`init ${language}`);
      expect(code).toBe(0);
      const first = await rulewright('certify arena-hero@0.1 --bail', [...runner, name], { cwd });
      expect(ids(first)).toEqual(['combat.sweep']);
      expect((await rulewright(`init ${language}`, undefined, { cwd })).code).toBe(2);
    },
  );
});
