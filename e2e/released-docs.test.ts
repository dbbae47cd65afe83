/**
 * The examples and the snippets of the release 0.1.0 work unchanged with today's package.
 * @module-tag slow
 */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { beforeAll, expect, test } from 'vitest';
import { everyNth, THOROUGH } from './depth.js';
import { blocks, commandsOf, filesOf, PAGES, read } from './pages.js';
import { PUBLISHED } from './released-files.js';
import { run, succeed, writeFiles } from './run.js';
import { served } from './serve-clients.js';
import {
  follow,
  packedFile,
  projectWith,
  tools,
  runSnippet,
  saveSnippets,
  typeCheck,
} from './user-project.js';

const PYTHON = 'examples/python/engine.py';

const pages = Object.keys(PUBLISHED).filter((path) => path.endsWith('.md'));
const snippets = pages.flatMap((page) => blocks(PUBLISHED[page], 'ts'));
const savedFiles = Object.fromEntries(pages.flatMap((page) => filesOf(PUBLISHED[page])));
const today = (page) => (PAGES.includes(page) ? read(page) : '');
const npx = (words) => ['npx', 'rulewright', ...words.split(' ')];

let cwd;
let names;
beforeAll(async () => {
  cwd = writeFiles(
    await projectWith(await packedFile(), ...tools('typescript', 'tsx', 'vitest', '@types/node')),
    { ...PUBLISHED, ...savedFiles },
  );
  names = saveSnippets(snippets, cwd);
});

test('all of its TypeScript passes a strict type check', async () => {
  const files = Object.keys({ ...PUBLISHED, ...savedFiles }).filter((path) => path.endsWith('.ts'));
  expect([names.length, files.length]).toEqual([5, 10]);
  await typeCheck([...names, ...files], cwd);
});

// The tests of today's docs run what has not changed since, so these two leave that out.
test.for(snippets.map((_, index) => index))('its snippet %i works', async (index, { skip }) => {
  skip(blocks(today('docs/library.md'), 'ts').includes(snippets[index]), "It is in today's docs.");
  await runSnippet(names[index], snippets[index], cwd);
});

test.for(
  pages.filter(
    (page) => filesOf(PUBLISHED[page]).length > 0 && (THOROUGH || page !== 'docs/designing.md'),
  ),
)('the files of its %s work with the commands of that page', async (page) => {
  const [before, now] = [PUBLISHED[page], today(page)];
  const yamlOf = (text) => filesOf(text).filter(([name]) => name.endsWith('.yaml'));
  const isCovered = (one) =>
    !one.command.includes('.ts') &&
    isDeepStrictEqual(yamlOf(before), yamlOf(now)) &&
    commandsOf(now).some((other) => isDeepStrictEqual(one, other));
  const commands = commandsOf(before).filter((one) => !isCovered(one));
  expect((await follow(commands, cwd)).size).toBeGreaterThan(0);
});

test('its snippet that certifies a server works', async () => {
  const { url, clients } = await served('party@1');
  const [code] = blocks(PUBLISHED['docs/certifying-servers.md'], 'js');
  // The server has whatever port was free.
  writeFiles(cwd, { 'server.js': code.replace('http://127.0.0.1:8080', url) });
  const env = { TOKEN_A: clients[0].token, TOKEN_B: clients[1].token };
  const { code: exit, text } = await run([process.execPath, 'server.js'], { cwd, env });
  expect(exit, text).toBe(0);
});

test.runIf(THOROUGH || PUBLISHED[PYTHON] !== read(PYTHON))(
  'its Python engine is certified',
  async () => {
    await succeed(npx(`certify arena-hero@0.1 --cases 1000 -- python3 ${PYTHON}`), cwd);
  },
);

test.each(
  everyNth(3, [
    ['first-strike.ts', 'arena-hero@0.14', '--features combat --cases 300', 'combat.first-strike'],
    ['glancing-blows.ts', 'party@1', '--cases 100', 'formula.damage'],
    ['costly-towing.ts', 'scifi@1', '--cases 200', 'tether.toll'],
  ]),
)('its proposal %s still changes %s', async (name, base, options, id) => {
  const diff = npx(`diff ${base} examples/proposals/${name} ${options} --out changes`);
  const { code, text } = await run(diff, { cwd });
  expect(code, text).toBe(1);
  const { changes } = JSON.parse(readFileSync(join(cwd, 'changes/diff.json'), 'utf8'));
  expect(changes.map((change) => change.id)).toEqual([id]);
});

test.each(Object.keys(PUBLISHED).filter((path) => path.endsWith('.yaml')))(
  'its %s gives vectors',
  async (path) => {
    const { stdout } = await succeed(npx(`vectors ${path} --cases 3`), cwd);
    expect(JSON.parse(stdout.split('\n')[0])).toHaveProperty('output');
  },
);
