// Files and links, opened in the playground.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { THOROUGH } from '../depth.js';
import { faulty, ROOT, rulewright, scratch, writeFiles } from '../run.js';
import { open } from './playing.js';
import { shown, SITE, visit } from './visit.js';

const read = (...path) => readFileSync(join(...path), 'utf8');
const saved = (path) => read(SITE.folder, 'reports', path);

async function playground() {
  const page = await visit('playground.html');
  await shown(page, '.outcome').toContain('What happened');
  return page;
}

test("a counterexample opens with its engine's answer, as Windows saves it, and so does a report", async () => {
  const page = await playground();
  await open(page, `\ufeff${saved('party@1/faulty/move.budget.json').replaceAll('\n', '\r\n')}`);
  await shown(page, '.outcome').toMatch(/This answer breaks 1 rule.*move.budget.*Expected.*Got/);
  await open(page, saved('scifi@1/faulty/report.json'));
  await shown(page, '.outcome').toMatch(/This answer breaks 1 rule.*shield.strength/);
  await open(page, '{"format": 2, "input": {}}', 'later.json');
  await shown(page, '[role=alert]').toContain('later.json: It has format 2');
});

test.runIf(THOROUGH)('a broken law opens as a failure', async () => {
  const { cwd, report } = await rulewright(
    'certify party@1 --only law.dodge-window --bail --jobs 1',
    faulty('party-dodge-is-cosmetic'),
  );
  expect(report.failures.map(({ id }) => id)).toEqual(['law.dodge-window']);
  const page = await playground();
  for (const name of ['report.json', 'law.dodge-window.json']) {
    await open(page, read(cwd, 'rulewright-report', name));
    await shown(page, '.outcome').toMatch(/^✗ This answer breaks.*law.dodge-window/);
    await page.getByRole('button', { name: 'Undo' }).click();
    await shown(page, '.outcome').toMatch(/^What happened/);
  }
});

test('a failure that was saved with no answer does not open as a pass', async () => {
  const page = await playground();
  const file = { ...JSON.parse(saved('party@1/faulty/move.budget.json')), answer: undefined };
  await open(page, JSON.stringify(file));
  await shown(page, '.outcome').toMatch(/^\? This case was saved with a failure.*move.budget/);
  await open(page, read(ROOT, 'e2e/fixtures/report-format-1.json'));
  await shown(page, '.outcome').toMatch(/^✗ This answer breaks.*combat.shield-first/);
});

test.runIf(THOROUGH)('the diff of a proposal opens under both of its sides', async () => {
  const proposal = 'base: arena-hero@0.14\nid: heavy@1\nparameters: { sweepDamage: 3 }';
  const cwd = writeFiles(scratch(), { 'heavy.yaml': proposal });
  await rulewright(
    'diff arena-hero@0.14 heavy.yaml --features combat --cases 30 --out d',
    undefined,
    { cwd },
  );
  const page = await playground();
  await open(page, read(cwd, 'd/diff.json'));
  await shown(page, '.outcome').toMatch(
    /^It ends differently Under arena-hero@0.14 .*Under heavy@1/,
  );
});

test('a link of format 1, with a proposal and a faulty engine, opens whole', async () => {
  const { input } = JSON.parse(read(ROOT, 'e2e/fixtures/report-format-1.json')).failures[0];
  const proposal = { base: 'arena-hero@0.1', parameters: { shotRange: 5 }, code: false };
  const old = { format: 1, ruleset: 'far@1', proposal, fault: 'hp-before-shield', input };
  const page = await visit(
    `playground.html#case=${deflateSync(JSON.stringify(old)).toString('base64url')}`,
  );
  await shown(page, '.outcome').toMatch(/^✗ This faulty engine breaks 1 rule.*combat.shield-first/);
  expect(await page.getByLabel('Edition', { exact: true }).inputValue()).toBe('far@1');
});

test.each([
  ['cut short', deflateSync('{"format": 1}').subarray(0, 9), 'damaged'],
  ['too large', deflateSync(' '.repeat(2 ** 24)), 'more than 1 MiB'],
])('a link that is %s says so, over a playground that works', async (_, bytes, message) => {
  const page = await visit(`playground.html#case=${bytes.toString('base64url')}`);
  await shown(page, '.outcome').toContain('What happened');
  await shown(page, '[role=alert]').toContain(message);
});
