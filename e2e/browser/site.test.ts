import { firstAndLast } from '@rulewright/cli/catalogue';
import { inForce } from '@rulewright/spec';
import { expect, test } from 'vitest';
import { overflow, PHONE, shown, SITE, visit } from './visit.js';

test('the search finds a clause by its words, and leads to it', async () => {
  const page = await visit('');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.locator('.VPLocalSearchBox input').fill('tether snaps centres');
  await page.locator('.VPLocalSearchBox .result').first().click();
  await page.waitForURL(`${SITE.url}rules/scifi@1/#tow.snaps`);
  await shown(page, '[id="tow.snaps"] + p').toContain('snaps once the gap');
});

test.each(firstAndLast.map(({ edition }) => edition))(
  '$id has each clause as the spec words it',
  async ({ id, clauses, parameters }) => {
    const page = await visit(`rules/${id}/`);
    const written = await page.$$eval('h3[id]', (all) =>
      all.map((one) => [one.id, one.nextElementSibling.textContent]),
    );
    const sentences = inForce(clauses, parameters).map((one) => [
      one.id,
      one.text(parameters).replaceAll('`', ''),
    ]);
    expect(Object.fromEntries(written)).toMatchObject(Object.fromEntries(sentences));
  },
);

test('the menu of editions keeps the place in the rulebook', async () => {
  const page = await visit('rules/arena-hero@0.14/#combat.shot-line');
  await shown(page, '[id="combat.shot-line"] + p').toContain('diagonal');
  await page.locator('.edition-choice select').selectOption('arena-hero@0.1');
  await page.waitForURL(`${SITE.url}rules/arena-hero@0.1/#combat.shot-line`);
  await shown(page, 'h1').toMatch(/arena-hero@0\.1(?!\d)/);
});

test('a clause leads to its code, and a fault that it catches to the playground', async () => {
  const page = await visit('rules/arena-hero@0.1/#combat.shield-first');
  await page.locator('[id="combat.shield-first"] ~ .about').first().getByText('Code').click();
  await shown(page, 'p:has([id="combat.shield-first"]) + div').toContain(
    'Math.max(0, shield - damage)',
  );
  await page.goBack();
  const faults = page.locator('details', { hasText: 'hp-before-shield' });
  await faults.locator('summary').click();
  await faults.getByRole('link', { name: 'hp-before-shield' }).click();
  await shown(page, '.outcome').toMatch(/This faulty engine breaks 1 rule.*combat.shield-first/);
});

test('the example of a script steps forward and back, and its pictures load', async () => {
  const page = await visit('rules/party@1/');
  const stepper = page.locator('.stepper:visible').first();
  const picture = stepper.locator('img:visible');
  await stepper.locator('label:visible', { hasText: 'Next' }).click();
  expect(await picture.getAttribute('alt')).toMatch(/^After step 1/);
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await stepper.locator('label:visible', { hasText: 'Back' }).click();
  expect(await picture.getAttribute('alt')).toMatch(/^After the start/);
});

test('the matrix leads to a report, and a schema can be fetched', async () => {
  const page = await visit('reference/engines.html');
  await shown(page, '.vp-doc table').toMatch(/combat.shield-first[^✗]*✗ broken/);
  await page.getByAltText('party@1: nonconformant').click();
  await shown(page, 'article h3').toContain('move.budget');
  await page.goto(`${SITE.url}rules/party@1/schemas.html`);
  const href = await page.getByText('Download input.schema.json').evaluate((link) => link.href);
  expect(await (await page.request.get(href)).json()).toMatchObject({
    $ref: '#/definitions/Input',
  });
});

test.each([
  '',
  'guide.html',
  'rules/scifi@1/',
  'rules/arena-hero@0.14/changes.html',
  'api/rulewright.html',
])('the page "%s" fits a phone, in the dark', async (path) => {
  const page = await visit(path, { ...PHONE, colorScheme: 'dark' });
  expect(await page.locator('html').getAttribute('class')).toContain('dark');
  expect(await overflow(page)).toBe(0);
});
