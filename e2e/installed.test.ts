/**
 * The docs, tried in a project that has installed the packed file.
 * @module-tag slow
 */
import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { everyNth, THOROUGH } from './depth.js';
import { blocks, commandsOf, filesOf, PAGES, read } from './pages.js';
import { ROOT, run, succeed, writeFiles } from './run.js';
import {
  follow,
  packedFile,
  projectWith,
  tools,
  runSnippet,
  saveSnippets,
  typeCheck,
} from './user-project.js';

/** The commands of these have quicker tests of their own. */
const LONG = [
  'docs/publishing.md',
  'docs/designing.md',
  'docs/playtesting.md',
  'docs/own-ruleset.md',
  'docs/battlesnake.md',
  'docs/party.md',
  'docs/scifi.md',
  'docs/recorded-data.md',
];
/** The test of the install from Git follows the first two. */
const ELSEWHERE = ['README.md', 'docs/guide.md', ...(THOROUGH ? [] : LONG)];
const SNIPPETS = ['docs/library.md', 'README.md'].flatMap((page) => blocks(read(page), 'ts'));

let cwd;
let names;
beforeAll(async () => {
  cwd = await projectWith(
    await packedFile(),
    ...tools('typescript', 'tsx', 'vitest', '@types/node'),
  );
  names = saveSnippets(SNIPPETS, cwd);
});

test.each(PAGES.filter((page) => commandsOf(read(page)).length > 0 && !ELSEWHERE.includes(page)))(
  'the commands of %s do what it says',
  async (page) => {
    const text = read(page);
    writeFiles(cwd, Object.fromEntries(filesOf(text)));
    const printed = [...(await follow(commandsOf(text), cwd)).values()]
      .map(({ stdout }) => stdout)
      .join('');
    for (const shown of filesOf(text).length > 0 ? blocks(text, 'text') : [])
      expect(printed).toContain(shown);
  },
  600_000,
);

test("the README's demo shows what the README says", async () => {
  const { stdout } = await succeed('npx rulewright demo --out demo'.split(' '), cwd);
  expect(stdout).toContain(blocks(read('README.md'), 'text')[0]);
});

test('the examples, the skeletons and the snippets pass a strict type check', async () => {
  const editions = ['arena-hero@0.1', 'party@1', 'scifi@1'];
  for (const id of editions)
    await succeed(`npx rulewright init typescript --edition ${id} --out ${id}`.split(' '), cwd);
  await succeed('npx rulewright propose scifi@1 --out starter.ts'.split(' '), cwd);
  await succeed('npx rulewright init ruleset --out new-game'.split(' '), cwd);
  cpSync(join(ROOT, 'examples'), join(cwd, 'examples'), { recursive: true });
  const examples = readdirSync(join(cwd, 'examples'), { recursive: true });
  const saved = Object.fromEntries(
    ['designing', 'playtesting'].flatMap((page) => filesOf(read(`docs/${page}.md`))),
  );
  writeFiles(cwd, saved);
  const files = [
    ...editions.map((id) => `${id}/engine.ts`),
    'starter.ts',
    'new-game/ruleset.ts',
    ...examples.map((name) => `examples/${name}`),
    ...Object.keys(saved),
    ...names,
  ];
  await typeCheck(
    files.filter((name) => name.endsWith('.ts')),
    cwd,
  );
});

test.each(everyNth(SNIPPETS.length, [...SNIPPETS.keys()], 2))('snippet %i works', (index) =>
  runSnippet(names[index], SNIPPETS[index], cwd),
);

test('in Vitest, a broken clause fails its own test and no other', async () => {
  const snippet = SNIPPETS.find((code) => code.includes('testConformance'));
  const broken = snippet
    .replace('(parameters01)', '({ ...parameters01, shotRange: 4 })')
    .replace("['movement']", "['combat'], cases: 500");
  writeFileSync(join(cwd, 'broken.test.ts'), broken);
  const { code, text } = await run(['npx', 'vitest', 'run', '--no-color', 'broken'], { cwd });
  expect(code).toBe(1);
  expect(text).toContain('FAIL broken.test.ts > arena-hero@0.1 > combat.shot-range ');
  expect(text).toContain(' Tests 1 failed ');
});
