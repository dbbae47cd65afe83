// A newcomer's way from an empty folder to a site, with the packed package.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { preview } from '@rulewright/site/preview';
import { THOROUGH } from '../depth.js';
import { run, succeed } from '../run.js';
import { install, packedFile, projectWith, tools } from '../user-project.js';
import { open, outcome, pick, retype } from './playing.js';
import { shown, visit } from './visit.js';

let cwd;
const npx = (words, options) => run(['npx', ...words.split(' ')], { cwd, ...options });
const read = (name) => readFileSync(join(cwd, name), 'utf8');
const SITE = 'rulewright site ruleset.ts proposal.yaml --out site';

beforeAll(async () => {
  cwd = await projectWith(await packedFile());
}, 300_000);

test.runIf(THOROUGH)(
  'init ruleset, check, certify, diff and site lead to a playground of its rules',
  async () => {
    await succeed('npx rulewright init ruleset'.split(' '), cwd);
    await succeed('npx rulewright check ruleset.ts'.split(' '), cwd);
    expect((await npx('rulewright certify ruleset.ts -- node engine.mjs')).report.verdict).toBe(
      'conformant',
    );
    expect((await npx('rulewright diff ruleset.ts proposal.yaml --out d')).text).toContain(
      '≠ coin.value',
    );

    expect(await npx(SITE)).toMatchObject({
      code: 2,
      text: expect.stringContaining('npm install'),
    });
    await install(tools('vitepress', 'esbuild'), cwd);
    await succeed(['npx', ...SITE.split(' '), '--base', '/coins/'], cwd);
    const { url, close } = await preview(join(cwd, 'site'), '/coins/');
    onTestFinished(close);

    const page = await visit(url);
    await shown(page, '.caught').toContain('coin.shared');
    await page.getByText('Coins', { exact: true }).click();
    await shown(page, '.vp-doc h2').toMatch(/A shared coin stays.*What a coin is worth/);
    await page.getByText('For engine authors').last().click();
    await page.getByRole('link', { name: 'Code', exact: true }).click();
    await shown(page, 'p:has([id="coin.value"]) + div').toContain('score + p.coinValue');
    await page.goBack();
    await page.getByText('Change it in the playground').last().click();
    const scene = { width: 3, height: 1, coins: [{ x: 1, y: 0 }], moves: { red: 'left' } };
    const players = [{ id: 'red', at: { x: 0, y: 0 }, score: 4 }];
    await retype(page, (input) => Object.assign(input, scene, { players }));
    await shown(page, '.decided').toContain('The edge stops a player');
    await pick(page, 'red', 'right');
    await outcome(page).toContain('red has a score of 5');
    await pick(page, 'Edition', 'coin-rush@rich');
    await outcome(page).toContain('red has a score of 7');
    await open(page, read('d/diff.json'));
    await shown(page, '.outcome').toContain('It ends differently');
  },
  300_000,
);

test.runIf(THOROUGH)(
  '--dev follows an edit of the rules',
  async () => {
    const url = await new Promise((found) => {
      const started = (child) => {
        onTestFinished(() => void child.kill());
        child.stdout.on('data', (text) => text.match(/http:\S+\//)?.forEach(found));
      };
      void run(
        [
          process.execPath,
          'node_modules/rulewright/dist/main.js',
          'site',
          'ruleset.ts',
          '--dev',
          '--port',
          '0',
        ],
        { cwd, started },
      );
    });
    const page = await visit(`${url}rules/coin-rush@1/coins.html`, {
      // The page asks for its server until that is back.
      expected: /CONNECTION_REFUSED/,
    });
    await shown(page, '.vp-doc').toContain('A coin adds 1 to');
    writeFileSync(
      join(cwd, 'ruleset.ts'),
      read('ruleset.ts').replace('coinValue: 1', 'coinValue: 8'),
    );
    await shown(page, '.vp-doc').toContain('A coin adds 8 to');
  },
  300_000,
);

test.runIf(THOROUGH)("in a user's own VitePress site, a schema can be fetched", async () => {
  await succeed('npx rulewright docs ruleset.ts --out mine/rules'.split(' '), cwd);
  await succeed('npx vitepress build mine'.split(' '), cwd);
  const { url, close } = await preview(join(cwd, 'mine/.vitepress/dist'), '/');
  onTestFinished(close);
  // Such a site has no icon.
  const page = await visit(`${url}rules/schemas.html`, { expected: /404/ });
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Download input.schema.json').click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('"coins"');
});
