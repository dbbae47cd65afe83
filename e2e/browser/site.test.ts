import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { firstAndLast } from '@rulewright/cli/catalogue';
import { inForce } from '@rulewright/spec';
import { expect, test } from 'vitest';
import { everyNth } from '../depth.js';
import { overflow, PHONE, shown, SITE, visit } from './visit.js';

test('the home page shows a bug being caught', async () => {
  const page = await visit('');
  await shown(page, '.caught').toMatch(/✗ combat\..*Expected.*Got/);
});

test('the search puts the rule first, and leads to it', async () => {
  const page = await visit('');
  await page.getByRole('button', { name: 'Search' }).click();
  const first = page.locator('.VPLocalSearchBox .result').first();
  for (const [words, id] of [
    ['swap places with an enemy', 'movement.enemy-swap'],
    ['tether snaps', 'tow.snaps'],
    ['Ranger target moves away', 'combat.after-movement'],
  ]) {
    await page.locator('#localsearch-input').fill(words);
    await expect.poll(() => first.getAttribute('href')).toContain(`#${id}`);
  }
  expect(await first.innerText()).toMatch(/Arena Hero: Combat\s+Moves come before attacks/);
  await first.click();
  await shown(page, '[id="combat.after-movement"] + p').toContain(
    'where they stand after movement',
  );
});

test.each(everyNth(2, firstAndLast, 1).map(({ edition }) => edition))(
  '$id has a page for each topic, with each clause as the spec words it, under a title, over a picture',
  async ({ id, clauses, parameters }) => {
    const { topics } = JSON.parse(
      readFileSync(join(SITE.folder, 'rules', id, 'spec.json'), 'utf8'),
    );
    const page = await visit(`rules/${id}/`);
    const addresses = topics.flatMap((one) => one.page?.replace('.md', '.html') ?? []);
    const written = await page.evaluate(async (all) => {
      const texts = await Promise.all(all.map(async (one) => (await fetch(one)).text()));
      return texts
        .flatMap((text) => [
          ...new DOMParser().parseFromString(text, 'text/html').querySelectorAll('h2[id]'),
        ])
        .map((heading) => {
          let next = heading.nextElementSibling;
          while (next && !next.matches('h2, .cards')) next = next.nextElementSibling;
          const title = heading.textContent.replace('\u200b', '').trim();
          const text = heading.nextElementSibling?.textContent;
          return [heading.id, { title, text, isDrawn: Boolean(next?.querySelector('img')) }];
        });
    }, addresses);
    const wanted = inForce(clauses, parameters).map((one) => [
      one.id,
      {
        title: one.title.replaceAll('`', ''),
        text: one.text(parameters).replaceAll('`', ''),
        isDrawn: true,
      },
    ]);
    expect(Object.fromEntries(written)).toMatchObject(Object.fromEntries(wanted));
  },
);

test('a rule has before beside after, without bystanders, and its id, code and faults are folded away', async () => {
  const page = await visit('rules/arena-hero@0.14/combat.html');
  const cards = page.locator('[id="combat.after-movement"] ~ .cards').first().locator('img');
  const [before, after] = [await cards.first().boundingBox(), await cards.last().boundingBox()];
  expect([after.y, after.x > before.x]).toEqual([before.y, true]);
  expect(await cards.first().getAttribute('alt')).not.toMatch(/Core|Listed by id/);
  expect(await page.locator('.vp-doc').innerText()).not.toMatch(/combat\.|Code|faulty/);
});

test("a rule's permanent address leads to its page, and the menu of editions keeps the place", async () => {
  const page = await visit('rules/arena-hero@0.14/#combat.shot-line');
  await shown(page, 'h2[id="combat.shot-line"] + p').toContain('diagonal');
  await page.locator('.edition-choice select').selectOption('arena-hero@0.1');
  await page.waitForURL(`${SITE.url}rules/arena-hero@0.1/combat.html#combat.shot-line`);
  await shown(page, 'h2[id="combat.shot-line"] + p').not.toContain('exact diagonal');
});

test('a fault that a clause catches leads to the playground', async () => {
  const page = await visit('rules/arena-hero@0.14/combat.html#combat.shield-first');
  const folded = page.locator('details', { hasText: 'hp-before-shield' });
  await folded.locator('summary').click();
  await folded.getByRole('link', { name: 'hp-before-shield' }).click();
  await shown(page, '.outcome').toMatch(/This faulty engine breaks 1 rule.*combat.shield-first/);
});

test('the example of a script steps forward and back, and its pictures load', async () => {
  const page = await visit('rules/party@1/#stance.dodge-lasts');
  await page.locator('summary', { hasText: 'Step by step' }).first().click();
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
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Download input.schema.json').click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toMatchObject({
    $ref: '#/definitions/Input',
  });
});

test.each(
  everyNth(2, [
    '',
    'guide.html',
    'rules/scifi@1/drones.html',
    'rules/arena-hero@0.14/changes.html',
    'api/rulewright.html',
  ]),
)('the page "%s" fits a phone, in the dark', async (path) => {
  const page = await visit(path, { ...PHONE, colorScheme: 'dark' });
  expect(await page.locator('html').getAttribute('class')).toContain('dark');
  expect(await overflow(page)).toBe(0);
});
