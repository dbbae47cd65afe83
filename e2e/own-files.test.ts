import {
  existsSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { STORED } from './released-files.js';
import { faulty, PYTHON, rulewright, scratch, writeFiles } from './run.js';

const SHIELD = faulty('hp-before-shield');

/** A folder with what the commands wrote in the release of format 1. */
const oldFolder = (more = {}) => writeFiles(scratch(), { ...STORED, ...more });

const read = (...path) => readFileSync(join(...path), 'utf8');
const COMMANDS = {
  certify: ['certify arena-hero@0.1 --bail --out .', SHIELD],
  merge: ['merge shard-1 shard-2 --out .'],
  diff: ['diff arena-hero@0.1 arena-hero@0.1 --features combat --cases 2 --out .'],
  matrix: ['matrix shard-1 --out .'],
};
const command = (name, cwd) => rulewright(COMMANDS[name][0], COMMANDS[name][1], { cwd });

describe('a command replaces only what it wrote', () => {
  test.each([
    ['certify', 'summary.md', '## Our engine against the odds: a summary\n'],
    [
      'certify',
      'badge.svg',
      '<svg xmlns="http://www.w3.org/2000/svg"><title>build: passing</title></svg>',
    ],
    ['certify', 'report.json', '{"format": 1, "failures": []}'],
    ['certify', 'junit.xml', '<?xml version="1.0"?>\n<testsuites name="pytest"/>'],
    ['certify', 'combat.shield-first.json', '{"input": {}}'],
    ['merge', 'report.html', '<!doctype html>\n<html lang="en">'],
    ['diff', 'diff.md', '## Notes\n'],
    ['matrix', 'matrix.md', '| a | b |\n'],
  ])("%s leaves a user's %s", async (name, file, text) => {
    const cwd = oldFolder({ [file]: text });
    const result = await command(name, cwd);
    expect([result.code, result.text]).toEqual([2, expect.stringContaining(`${file} is not from`)]);
    expect(read(cwd, file)).toBe(text);
  });

  test.each([
    ['certify', 1, 'summary.md'],
    ['merge', 1, 'summary.md'],
    ['diff', 0, 'diff.md'],
    ['matrix', 0, 'matrix.md'],
  ])('%s replaces the files of format 1, and then its own', async (name, code, file) => {
    const cwd = oldFolder();
    for (let times = 0; times < 2; times++) expect((await command(name, cwd)).code).toBe(code);
    expect(read(cwd, file)).not.toBe(STORED[file]);
    expect(readdirSync(cwd).filter((one) => one.endsWith('.tmp'))).toEqual([]);
  });

  test('a link is followed, and stays a link', async () => {
    const cwd = oldFolder();
    renameSync(join(cwd, 'badge.svg'), join(cwd, 'shard-1/published.svg'));
    symlinkSync('shard-1/published.svg', join(cwd, 'badge.svg'));
    await rulewright('certify arena-hero@0.1 --out .', ['no-such-engine'], { cwd });
    expect(readlinkSync(join(cwd, 'badge.svg'))).toBe('shard-1/published.svg');
    expect(read(cwd, 'shard-1/published.svg')).toContain('inconclusive');
  });

  test("vectors replaces vectors, and neither a recording nor a user's outputs", async () => {
    const own = STORED['vectors.jsonl'].replace(
      /"hp":\d+(?=[^\n]*\n$)(?![^\n]*"output")/,
      '"hp":99',
    );
    const cwd = oldFolder({ 'own.jsonl': own });
    const codeOf = async (file) =>
      (await rulewright(`vectors party@1 --cases 1 --out ${file}`, undefined, { cwd })).code;
    expect(await Promise.all(['game.jsonl', 'own.jsonl', 'vectors.jsonl'].map(codeOf))).toEqual([
      2, 2, 0,
    ]);
    expect([read(cwd, 'game.jsonl'), read(cwd, 'own.jsonl')]).toEqual([STORED['game.jsonl'], own]);
  });

  test('vectors keeps a file to which a user has added a case, however right', async () => {
    const words = 'vectors arena-hero@0.14 --cases 2 --out v.jsonl';
    const { cwd } = await rulewright(words);
    writeFileSync(join(cwd, 'v.jsonl'), STORED['vectors.jsonl'], { flag: 'a' });
    expect((await rulewright(words, undefined, { cwd })).code).toBe(2);
  });

  test('vectors replaces those of a proposal that has been edited since', async () => {
    const cwd = scratch();
    for (const damage of [2, 3]) {
      writeFileSync(
        join(cwd, 'p.yaml'),
        `base: arena-hero@0.1\nparameters:\n  sweepDamage: ${damage}\n`,
      );
      const words = 'vectors p.yaml --features combat --cases 20 --out v.jsonl';
      expect((await rulewright(words, undefined, { cwd })).code).toBe(0);
    }
  });

  test.each([
    ['--tokens saved.json --save-tokens saved.json', 'would overwrite'],
    ['--save-tokens mine.json', 'mine.json is not from'],
    ['--record new.jsonl --save-tokens new.jsonl', 'would overwrite'],
  ])('serve refuses %s', async (flags, message) => {
    const players = [{ id: 'red', token: 'the-only-copy' }];
    const cwd = oldFolder({
      'mine.json': JSON.stringify({ format: 1, players }),
      'saved.json': JSON.stringify({ format: 1, url: 'http://127.0.0.1:1', players }),
    });
    const started = (child) => child.stdout.once('data', () => child.kill());
    const { code, text } = await rulewright(`serve arena-hero@0.1 --port 0 ${flags}`, undefined, {
      cwd,
      started,
    });
    expect([code, text]).toEqual([2, expect.stringContaining(message)]);
  });
});

describe('a run that does not end leaves no earlier result', () => {
  const RESULTS = ['report.json', 'report.html', 'summary.md', 'badge.svg', 'junit.xml'];
  const left = (folder) => RESULTS.filter((name) => existsSync(join(folder, name)));

  test('a shard that is killed is missing from the merge', async () => {
    const cwd = scratch();
    const shard = (n, cases, started) =>
      rulewright(`certify arena-hero@0.1 --cases ${cases} --shard ${n}/2 --out s${n}`, PYTHON, {
        cwd,
        started,
      });
    await Promise.all([shard(1, 20), shard(2, 20)]);
    await shard(2, 600, (child) => child.stderr.once('data', () => child.kill('SIGKILL')));
    expect(left(join(cwd, 's2'))).toEqual([]);
    for (const names of ['s1 s2', 's1/report.json s2/report.json']) {
      const { code, report } = await rulewright(`merge ${names}`, undefined, { cwd });
      expect([code, report.doubts]).toEqual([3, ['Shard 2 of 2 is missing.']]);
    }
  });

  test('one that cannot write finds that out before it starts the engine', async () => {
    const cwd = oldFolder({
      'shard-1/summary.md/keep': '',
      'shard-1/badge.svg': STORED['badge.svg'],
    });
    const engine = [process.execPath, '-e', 'fs.writeFileSync("started", "")'];
    expect((await rulewright('certify arena-hero@0.1 --out shard-1', engine, { cwd })).code).toBe(
      2,
    );
    expect([left(join(cwd, 'shard-1')), existsSync(join(cwd, 'started'))]).toEqual([
      ['summary.md'],
      false,
    ]);
  });

  test.each(['merge shard-1 shard-1 --out .', 'certify broken.yaml --out .'])(
    '%s',
    async (words) => {
      const cwd = oldFolder({ 'broken.yaml': 'base: [' });
      expect((await rulewright(words, SHIELD, { cwd })).code).toBe(2);
      expect(left(cwd)).toEqual([]);
    },
  );
});
