import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { schemaProblem } from '@rulewright/runner';
import { beforeAll, describe, expect, test } from 'vitest';
import { everyNth, THOROUGH } from './depth.js';
import { faulty, PYTHON, ROOT, rulewright, scratch } from './run.js';

const read = (...path) => readFileSync(join(...path), 'utf8');

const AUCTION = join(ROOT, 'examples/auction/auction.ts');

async function docs(edition, cwd = scratch(), ...more) {
  const result = await rulewright(['docs', edition, '--out', 'book', ...more], undefined, { cwd });
  const book = join(cwd, 'book');
  return { ...result, book, index: result.code === 0 && JSON.parse(read(book, 'spec.json')) };
}

/** The clauses for servers, and those that no case can show unless the engine declares another value. */
const NO_EXAMPLE = /^(wire\.|(item|ability)\.missed$)/;

describe('docs', () => {
  test.each(everyNth(3, ['arena-hero@0.14', 'party@1', 'scifi@1'], 2))(
    'each clause of %s has a place, its code and a drawn example, and every link leads somewhere',
    async (edition) => {
      const { book, index } = await docs(edition);
      expect(
        schemaProblem(JSON.parse(read(ROOT, 'dist/schemas/report/spec.schema.json')), index),
      ).toBeUndefined();
      expect(
        index.clauses.filter(
          ({ id, code, examples }) => !code || (examples.length === 0 && !NO_EXAMPLE.test(id)),
        ),
      ).toEqual([]);
      expect(index.topics.flatMap(({ clauses }) => clauses).sort()).toEqual(
        index.clauses.map(({ id }) => id).sort(),
      );
      expect(index.examples.filter(({ pictures }) => pictures.length < 2)).toEqual([]);
      const links = index.files
        .filter((name) => /^[^/]*\.md$/.test(name))
        .flatMap((page) =>
          [...read(book, page).matchAll(/(?<!\\)\]\(([^)#]*)#?([^)]*)\)/g)].map(
            ([, path, anchor]) => [path || page, anchor],
          ),
        );
      const places = [...index.clauses, ...index.laws, ...index.openPoints].map(({ url }) =>
        url.split('#'),
      );
      const dead = [...links, ...places].filter(
        ([path, anchor]) =>
          !existsSync(join(book, path)) ||
          (anchor && !read(book, path).includes(`<a id="${anchor}">`)),
      );
      expect(dead).toEqual([]);
    },
  );

  test.runIf(THOROUGH)(
    "a proposal's number reaches the sentences and the pictures, and an earlier rulebook is replaced",
    async () => {
      const cwd = scratch();
      const before = await docs('arena-hero@0.14', cwd);
      expect(
        before.index.clauses.find(({ id }) => id === 'combat.shield-first').faults,
      ).toContainEqual(expect.objectContaining({ id: 'hp-before-shield' }));
      writeFileSync(join(before.book, 'pictures/mine.svg'), 'mine');
      writeFileSync(
        join(cwd, 'heavy.yaml'),
        'base: arena-hero@0.14\nparameters: { sweepDamage: 3 }',
      );
      const { book, index } = await docs('heavy.yaml', cwd, '--no-code');
      expect(read(book, 'index.md')).toMatch(
        /`sweepDamage` \| `1` \| `3`.*A sweep deals 3 damage/s,
      );
      const {
        examples: [id],
      } = index.clauses.find((one) => one.id === 'combat.sweep');
      expect(read(book, `pictures/${id}.1.svg`)).toContain('blue Vanguard, 1 HP');
      expect([readdirSync(join(book, 'code')), read(book, 'pictures/mine.svg')]).toEqual([
        [],
        'mine',
      ]);
    },
  );

  test.each(
    everyNth(2, [
      ['auction/auction.ts', 'pay.price', 'rules.ts'],
      ['proposals/glancing-blows.ts', 'formula.damage', 'glancing-blows.ts'],
    ]),
  )('for %s, %s leads to the code in %s', async (file, id, source) => {
    const { book, index } = await docs(join(ROOT, 'examples', file));
    const { code } = index.clauses.find((one) => one.id === id);
    expect(read(book, code.split('#')[0])).toMatch(new RegExp(`^# \`${source}\``));
  });

  test("it overwrites nobody's page, and a forged index removes nothing outside", async () => {
    const cwd = scratch();
    mkdirSync(join(cwd, 'book'));
    writeFileSync(join(cwd, 'book/index.md'), 'Mine');
    const refused = await docs(AUCTION, cwd);
    expect([refused.code, readdirSync(refused.book)]).toEqual([2, ['index.md']]);
    expect(refused.text).toContain('index.md is not from an earlier run');

    writeFileSync(join(cwd, 'kept.md'), 'Mine');
    writeFileSync(
      join(cwd, 'book/spec.json'),
      JSON.stringify({ ruleset: 'a@1', files: ['index.md', 'code/../../kept.md'] }),
    );
    expect([(await docs(AUCTION, cwd)).code, read(cwd, 'kept.md')]).toEqual([0, 'Mine']);
  });
});

describe('reports', () => {
  const cwd = scratch();
  const matrix = (words) => rulewright(`matrix ${words}`, undefined, { cwd });
  beforeAll(() =>
    Promise.all([
      rulewright('certify arena-hero@0.1 --features combat --cases 1000 --out good', PYTHON, {
        cwd,
      }),
      rulewright(
        'certify arena-hero@0.1 --seed random --bail --out bad',
        faulty('hp-before-shield'),
        { cwd },
      ),
    ]),
  );

  test('the command in a report repeats its run, with the seed that was drawn', async () => {
    const [, command] = /```sh\nrulewright (.*)/.exec(read(cwd, 'bad/summary.md'));
    expect(read(cwd, 'bad/report.html')).toContain(command);
    const { seed, failures } = JSON.parse(read(cwd, 'bad/report.json'));
    expect((await rulewright(command)).report).toMatchObject({ seed, failures });
  });

  test('a badge does not pass some features off as all', () => {
    expect(read(cwd, 'good/badge.svg')).toContain('conformant for combat, short run');
    expect(read(cwd, 'bad/badge.svg')).toContain('>nonconformant<');
  });

  test('matrix sets them side by side, from a file or a folder', async () => {
    const { code, text } = await matrix('good/report.json bad --out both');
    expect(code).toBe(0);
    expect(text).toMatch(
      /1\. python-example .*2\. hp-before-shield.* movement.step – – .* combat.shield-first ✓ ✗ /,
    );
    expect(read(cwd, 'both/matrix.md')).toMatch(/`combat.shield-first` \| ✓&nbsp;\d+ \| \*\*✗/);
    expect(read(cwd, 'both/matrix.html')).toContain('✗ broken');
  });

  test.each([
    ['bad/combat.shield-first.json', 'It is no report.json'],
    ['bad/junit.xml', 'It is not JSON'],
    ['nowhere', 'no such file'],
    ['later/report.json', 'needs a later release'],
  ])('matrix refuses %s', async (path, message) => {
    const later = join(cwd, 'later/report.json');
    mkdirSync(dirname(later), { recursive: true });
    writeFileSync(later, '{"format": 2}');
    const { code, text } = await matrix(`good ${path}`);
    expect([code, text]).toEqual([2, expect.stringMatching(`${path}.*${message}`)]);
  });

  test('a report without films, as earlier releases wrote it, still opens', async () => {
    const { code, text } = await matrix(join(ROOT, 'e2e/fixtures/report-format-1.json'));
    expect([code, text]).toEqual([0, expect.stringContaining('combat.shield-first ✗')]);
  });
});
