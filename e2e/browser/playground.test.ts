import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { overflow, PHONE, shown, SITE, visit } from './visit.js';

const click = async (page, ...names) => {
  for (const name of names) await page.getByRole('button', { name, exact: true }).click();
};
/** The text of the last card that is on show. */
const outcome = (page) =>
  expect.poll(() => page.locator('.outcome svg.card:visible').last().getAttribute('aria-label'));
const pick = (page, menu, option) => page.getByLabel(menu, { exact: true }).selectOption(option);
const open = (page, text, name = 'case.json') =>
  page
    .getByLabel('Open a file')
    .setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
const saved = (path) => readFileSync(join(SITE.folder, 'reports', path), 'utf8');

async function retype(page, change) {
  const box = page.getByLabel('Input', { exact: true });
  const input = JSON.parse(await box.inputValue());
  change(input);
  await box.fill(JSON.stringify(input));
}

test('Arena Hero is changed by clicking, ends otherwise in another edition, and is shared as a link', async () => {
  // It opens with a red Vanguard on [0, 0], a blue Vanguard on [1, 0] and a blue Worker on [0, 1].
  const page = await visit('playground.html');
  await outcome(page).toContain('blue Worker, 2 HP');
  await click(page, 'Ranger', 'Cell 2, -1');
  await shown(page, 'legend').toBe('red Ranger at [2, -1]');
  await click(page, 'Shoot', 'Cell 0, 1');
  await outcome(page).toContain('blue Worker, 1 HP');
  await shown(page, '.outcome > div > .mentions').toContain('combat.shot-line');

  await click(page, 'Share');
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  await pick(page, 'Edition', 'arena-hero@0.1');
  await outcome(page).toMatch(/blue Worker, 2 HP.*SHOT_MISSED/);

  const friend = await visit(link, PHONE);
  await outcome(friend).toContain('blue Worker, 1 HP');
  expect(await overflow(friend)).toBe(0);
});

test('a world that the rules cannot reach is explained, and the click can be undone', async () => {
  const page = await visit('playground.html');
  await click(page, 'Obstacle', 'Cell 1, 0');
  await shown(page, '[role=alert]').toContain('An object is on an obstacle.');
  await click(page, 'Undo');
  await shown(page, '.verdict').toContain('follows the rules');
});

test('party is changed as JSON, which is validated', async () => {
  const page = await visit(
    'playground.html#edition=party@1&example=a-rat-eight-cells-away-cannot-reach-ada-and-dodges',
  );
  await outcome(page).toContain('rat has 10 of 10 HP at [2, 0], and is defending');
  await retype(page, ({ start }) => (start.mobs[0].position.x = 4));
  await outcome(page).toContain('rat has 10 of 10 HP at [1, 0]');
  await shown(page, '.outcome > div > .mentions').toContain('ai.attack-after-move');
  await retype(page, ({ start }) => (start.mobs[0].hp = 'many'));
  await shown(page, '[role=alert]').toContain('/start/mobs/0/hp must be');
  await page.getByLabel('Input', { exact: true }).fill('{"start": ');
  await shown(page, '[role=alert]').toContain('The input is not JSON');
});

test('scifi is changed as JSON, plots its energy, and keeps a name as text', async () => {
  const page = await visit('playground.html');
  await pick(page, 'Edition', 'scifi@1');
  await pick(page, 'Example', { label: 'A shot at an enemy behind a wall' });
  await outcome(page).toContain('bob of team blue is at (6, 4), has 100 energy');
  await retype(page, ({ world }) => {
    world.walls = [];
    world.units[1].id = '<img src=x onerror=alert(1)>';
  });
  await outcome(page).toContain(
    '<img src=x onerror=alert(1)> of team blue is at (6, 4), has 90 energy',
  );
  expect(await page.locator('.outcome svg.card:visible').last().textContent()).toContain(
    'Energy reserve',
  );
  await page.locator('.outcome label:visible', { hasText: 'Back' }).click();
  await outcome(page).toMatch(/^After step 1.*has 100 energy/);
});

test("a counterexample opens as Windows saves it, and a report with its engine's wrong answer", async () => {
  const page = await visit('playground.html');
  await shown(page, '.verdict').toContain('reference');
  await open(page, `\ufeff${saved('party@1/faulty/move.budget.json').replaceAll('\n', '\r\n')}`);
  await shown(page, '.outcome').toMatch(
    /The reference engine follows the rules.*refused: "The path costs/,
  );
  await open(page, saved('scifi@1/faulty/report.json'));
  await shown(page, '.outcome').toMatch(
    /This answer breaks 1 rule.*shield.strength.*Expected.*Got/,
  );
  await open(page, '{"format": 2, "input": {}}', 'later.json');
  await shown(page, '[role=alert]').toContain('later.json: It has format 2');
});

test.each([
  ['cut short', deflateSync('{"format": 1}').subarray(0, 9), 'damaged'],
  ['too large', deflateSync(' '.repeat(2 ** 24)), 'more than 1 MiB'],
])('a link that is %s says so, over a playground that works', async (_, bytes, message) => {
  const page = await visit(`playground.html#case=${bytes.toString('base64url')}`);
  await shown(page, '.verdict').toContain('follows the rules');
  await shown(page, '[role=alert]').toContain(message);
});
