import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { rulewright } from '../run.js';
import { overflow, PHONE, shown, SITE, visit } from './visit.js';

const fileOf = (path) => pathToFileURL(join(SITE.folder, 'reports', path)).href;

test.each([
  ['arena-hero@0.1', 'combat.shield-first'],
  ['party@1', 'move.budget'],
  ['scifi@1', 'shield.strength'],
])('a failing report of %s opens from its one file, and shows %s', async (edition, id) => {
  const page = await visit(fileOf(`${edition}/faulty/report.html`), PHONE);
  await shown(page, 'header').toMatch(
    new RegExp(`NONCONFORMANT.*rulewright certify ${edition} .*--seed 1 -- `),
  );
  await shown(page, 'article h3').toContain(id);
  await shown(page, 'figcaption:visible').toBe('The scene Expected Got');
  const [, expected, got] = await page
    .locator('article svg.card:visible')
    .evaluateAll((all) => all.map((one) => one.ariaLabel));
  expect(expected).not.toBe(got);
  expect(await overflow(page)).toBe(0);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Save the counterexample').click(),
  ]);
  const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
  expect(read(await download.path())).toEqual(
    read(join(SITE.folder, `reports/${edition}/faulty/${id}.json`)),
  );
});

test('a script in a report steps by click and by key, with scripts turned off', async () => {
  const page = await visit(fileOf('party@1/faulty/report.html'), { javaScriptEnabled: false });
  const title = () => page.locator('.step:visible svg').first().getAttribute('aria-label');
  const last = await title();
  await page.locator('label:visible', { hasText: 'Back' }).click();
  expect(await title()).not.toBe(last);
  await page.keyboard.press('ArrowRight');
  expect(await title()).toBe(last);
});

test('the report of a diff draws both sides', async () => {
  const page = await visit(fileOf('../rules/arena-hero@0.14/diff.html'));
  await shown(page, '#change-1 figcaption').toBe('The scene arena-hero@0.1 arena-hero@0.14');
});

test('the matrix begins with a summary and what is broken, and folds away what nobody tested', async () => {
  const engines = ['python', 'faulty'].map((name) =>
    join(SITE.folder, 'reports/arena-hero@0.1', name),
  );
  const { cwd } = await rulewright(['matrix', ...engines, '--out', '.']);
  const page = await visit(pathToFileURL(join(cwd, 'matrix.html')).href);
  await shown(page, 'body').toMatch(/Some engine breaks 1 rule/);
  expect((await page.getByText('✗ broken').first().boundingBox()).y).toBeLessThan(700);
  await shown(page, 'details:not([open])').toContain('that no engine was tested on');
});
