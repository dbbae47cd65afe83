import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { certify, loadSuite, proposal } from '@rulewright/cli';
import { createEngine } from '@rulewright/engine-party';
import { examplesOf, schemaProblem } from '@rulewright/runner';
import { parameters1 } from '@rulewright/spec-party';
import { describe, expect, test } from 'vitest';
import { ids, ROOT, rulewright, scratch } from './run.js';

const BASE = 'base: arena-hero@0.14\n';
const BOWS = `${BASE}parameters:\n  shotRange: 5\n`;
const MODULE =
  "import { proposal } from 'rulewright';\nexport default proposal({\n  base: 'arena-hero@0.14', id: 'x@1',\n";

function folderWith(files) {
  const cwd = scratch();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  return cwd;
}

const load = (text, name = 'p.yaml') => loadSuite(join(folderWith({ [name]: text }), name));

describe('a file of values', () => {
  test.each([
    ['with a byte order mark and CRLF', `\ufeff${BOWS.replaceAll('\n', '\r\n')}`, 'p.yaml'],
    ['with lone CRs and an empty summary', `${BOWS}summary:`.replaceAll('\n', '\r'), 'p.yaml'],
    ['with a document marker and comments', `---\n# Bows\n${BOWS.trimEnd()}.0 # far`, 'p.YML'],
    [
      'in JSON with tabs',
      '{\n\t"base": "arena-hero@0.14",\n\t"parameters": {"shotRange": 5,}\n}',
      'p.json',
    ],
  ])('reads %s', async (_, text, name) => {
    const { edition } = await load(text, name);
    expect([edition.id, edition.parameters.shotRange]).toEqual(['arena-hero@0.14+p', 5]);
  });

  test.each([
    [`${BASE}parameters:\n  shotRnage: 5`, /p\.yaml:3:3: .*Did you mean "shotRange"/],
    [`${BASE}parameters:\n  shot_range: 5`, /:3:3: .*Did you mean "shotRange"/],
    [`${BASE}paramters: {}`, /:2:1: .*Did you mean "parameters"/],
    [`${BASE}parameters:\nshotRange: 5`, /:3:1: shotRange belongs under/],
    [`${BASE}parameters:\n  shotRange: -1`, /:3:3: shotRange must be a whole number from 1 to/],
    [`${BASE}parameters:\n  loot: no`, /:3:3: loot must be true or false/],
    [`${BASE}parameters:\n  respawnMinDistance: 40`, /:3:3: .*respawnMaxDistance/],
    [`${BASE}parameters:\n\tloot: true`, /:3:1: Syntax error/],
    [`${BOWS}  shotRange: 6`, /:4:3: Syntax error/],
    [`${BASE}summary: *bold*`, /:2:10: .*quotes/],
    [`${BASE}id: party@1`, /:2:1: party@1 is taken/],
    [`${BASE}format: 2`, /:2:1: .*later release/],
    [`${BASE}laws:\n  remove: [law.symetry]`, /:3:12: .*Did you mean "law.symmetry"/],
    ['base: scifi@1\nparameters: {maxScanSeconds: .nan}', /:2:14: maxScanSeconds must be/],
    [`\`\`\`yaml\n${BOWS}\`\`\``, /:1:1: .*Take out/],
    [BOWS.replace(': ', ':\u00a0'), /:1:6: .*no-break space/],
    ['// Bows\n{"base": "party@1"}', /:1:1: .*comment starts with #/],
    ['base: party@2', /:1:1: There is no edition/],
    ['base: p.yaml', /:1:1: .*back to itself/],
    ['', /:1:1: /],
  ])('refuses %j with its place', async (text, message) => {
    await expect(load(text)).rejects.toThrow(message);
  });

  test('is refused when it is huge or nested without end', async () => {
    await expect(load(BASE + '#'.repeat(200_000))).rejects.toThrow('larger than 128 KiB');
    await expect(load(`${BASE}parameters: ${'['.repeat(50_000)}`)).rejects.toThrow(
      /p\.yaml:2:\d+: Syntax error/,
    );
  });

  test('lies on another, found from its own folder', async () => {
    const cwd = folderWith({
      'a.yaml': BOWS,
      'sub/b.yaml': 'base: ../a.yaml\nparameters: {loot: false}',
    });
    const { edition } = await loadSuite(join(cwd, 'sub/b.yaml'));
    expect(edition).toMatchObject({
      id: 'arena-hero@0.14+a+b',
      parameters: { shotRange: 5, loot: false },
    });
  });
});

test.each([
  ['a syntax error', `${MODULE}  parameters: { shotRange: = 5 },\n});`, /p\.ts:4: Syntax error/],
  [
    'an unknown key',
    `${MODULE}  parameters: {\n    shotRnage: 5 },\n});`,
    /p\.ts:5: .*"shotRange"/,
  ],
  [
    'an unknown clause',
    `${MODULE}  clauses: { remove: ['combat.snapshoot'] },\n});`,
    /p\.ts:4: .*"combat.snapshot"/,
  ],
  [
    'a phase that throws',
    `${MODULE}  phases: { add: [{ id: 'x', run({ attacks }: any) {\n  if (attacks.length > 1) throw new Error('boom');\n}}] },\n});`,
    /p\.ts:5: boom/,
  ],
  ['no suite', 'export default 3;', /p\.ts: Its default export/],
])('a module with %s exits with 2, and says where', async (_, text, message) => {
  const { code, stderr } = await rulewright('diff arena-hero@0.14 p.ts', undefined, {
    cwd: folderWith({ 'p.ts': text }),
  });
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test.each(['p.ts', 'p.mjs'])(
  '%s and what it imports get the running copy, not one beside them',
  async (name) => {
    const decoy = (library) => ({
      [`node_modules/${library}/index.js`]: "throw new Error('decoy');",
    });
    const cwd = folderWith({
      ...decoy('rulewright'),
      ...decoy('fast-check'),
      'part.mjs':
        "import fc from 'fast-check';\nimport 'rulewright/spec';\nexport const [far] = fc.sample(fc.constant(7), 1);",
      [name]: `import { far } from './part.mjs';\n${MODULE}  parameters: { shotRange: far },\n});`,
    });
    expect(
      (await rulewright(`explain combat.shot-range ${name}`, undefined, { cwd })).text,
    ).toContain('1 to 7 steps');
  },
);

test.each([
  ['arena-hero@0.1', 'a b.yaml'],
  ['party@1', 'p.json'],
  ['scifi@1', 'sub/p.yaml'],
])('a starter for %s in %s loads, and is never overwritten', async (edition, out) => {
  const { code, cwd } = await rulewright(['propose', edition, '--out', out]);
  expect(code).toBe(0);
  const file = join(cwd, out);
  const { parameters } = (await loadSuite(file)).edition;
  const schema = JSON.parse(
    readFileSync(join(dirname(file), `${edition.split('@')[0]}.proposal.schema.json`), 'utf8'),
  );
  expect(schemaProblem(schema, { base: edition, parameters })).toBeUndefined();
  writeFileSync(file, readFileSync(file, 'utf8').replaceAll(/^ {2}# /gm, '  '));
  expect((await loadSuite(file)).edition.parameters).toMatchObject(
    JSON.parse(JSON.stringify(parameters)),
  );
  expect((await rulewright(['propose', edition, '--out', out], undefined, { cwd })).code).toBe(2);
});

describe('an engine', () => {
  const certifyBows = (cwd, more, engine) =>
    rulewright(
      `certify p.yaml --features combat --cases 600${more}`,
      ['rulewright', 'adapter', ...engine],
      { cwd },
    );

  test('of the reference is certified for a proposal only when it is given the file', async () => {
    const cwd = folderWith({ 'p.yaml': BOWS });
    expect((await certifyBows(cwd, '', ['--proposal', 'p.yaml'])).report).toMatchObject({
      verdict: 'conformant',
      ruleset: 'arena-hero@0.14+p',
      proposal: { base: 'arena-hero@0.14', parameters: { shotRange: 5 } },
    });
    expect(await certifyBows(cwd, '', [])).toMatchObject({
      code: 3,
      text: expect.stringContaining('add --as-base'),
    });
  });

  test("for the base fails where the proposal differs, and that replays without the proposal's file", async () => {
    const cwd = folderWith({ 'p.yaml': BOWS });
    expect(ids(await certifyBows(cwd, ' --as-base --bail', []))).toEqual(['combat.shot-range']);
    rmSync(join(cwd, 'p.yaml'));
    const { code, text } = await rulewright(
      'replay rulewright-report/combat.shot-range.json',
      ['rulewright', 'adapter'],
      { cwd },
    );
    expect([code, text]).toEqual([1, expect.stringContaining('1 to 5 steps')]);
  });

  test('cannot declare its way out of a value that a proposal names', async () => {
    const far = proposal({ base: 'party@1', id: 'far@1', parameters: { rangedRange: 'Far' } });
    const options = {
      features: ['turns', 'attacks', 'ranged'],
      parameters: { rangedRange: 'Near' },
      bail: true,
    };
    const report = await certify(far, createEngine(parameters1), options);
    expect(ids({ report })).toEqual(['attack.ranged-range']);
    expect(report.notes.join()).toContain('declares its own rangedRange');
  });

  test("of a user's ruleset replays only with its module named", async () => {
    const cwd = scratch();
    cpSync(join(ROOT, 'examples/auction'), cwd, { recursive: true });
    await rulewright('init python --edition auction.ts', undefined, { cwd });
    const engine = ['python3', 'engine.py'];
    const { text } = await rulewright('certify auction.ts --bail', engine, { cwd });
    const [again] = /replay \S+ --ruleset auction.ts/.exec(text);
    expect((await rulewright(again.replace(/ --ruleset.*/, ''), engine, { cwd })).code).toBe(2);
    expect((await rulewright(again, engine, { cwd })).code).toBe(1);
    expect((await rulewright(again, ['python3', 'gavel.py'], { cwd })).code).toBe(0);
  });
});

test.each([
  ['serve examples/auction/auction.ts', 'no HTTP API'],
  ['certify party@1 --as-base -- none', 'needs a proposal'],
])('"%s" is refused', async (words, message) => {
  expect(await rulewright(words.replace('examples', join(ROOT, 'examples')))).toMatchObject({
    code: 2,
    text: expect.stringContaining(message),
  });
});

test('an inherited example that ends otherwise gets its new outcome', async () => {
  const { edition } = await load(`${BASE}parameters: {sweepDamage: 2}`);
  const victims = ({ input, outcome }) =>
    outcome
      .filter(({ field }) => field === 'hp')
      .map(({ subject, value }) => input.world.objects.find(({ id }) => id === subject).hp - value);
  const sweep = examplesOf(edition).find(({ shows }) => shows.includes('combat.sweep'));
  expect(victims(sweep)).toContain(2);
});
