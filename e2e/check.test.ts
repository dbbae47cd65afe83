import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, rulewright, scratch } from './run.js';

/** A folder with the auction in it, after some edits to its files. */
function auction(edits = {}) {
  const cwd = scratch();
  cpSync(join(ROOT, 'examples/auction'), cwd, { recursive: true });
  for (const [name, edit] of Object.entries(edits))
    writeFileSync(join(cwd, name), edit(readFileSync(join(cwd, name), 'utf8')));
  return { cwd };
}

test('the auction notices each of its mistakes', async () => {
  const { code, text } = await rulewright(
    'check auction.ts --cases 500 --verbose',
    undefined,
    auction(),
  );
  expect(text).toContain('✓ pay.price reads secondPrice turned round');
  expect(code).toBe(0);
});

test('with bidders who can always pay, a bid on credit goes unnoticed', async () => {
  const rich = { 'cases.ts': (text) => text.replace('coins: amount', 'coins: fc.constant(99)') };
  const { code, text } = await rulewright('check auction.ts --cases 500', undefined, auction(rich));
  expect(text).toContain('✗ bid.covered always says yes. No case made it give another value');
  expect(code).toBe(1);
});

test('mistakes that are no functions are refused', async () => {
  const listed = {
    'rules.ts': (text) => text.replace(/mistakes: \{.*\},/, "mistakes: ['too strict'],"),
  };
  const { code, text } = await rulewright('check auction.ts', undefined, auction(listed));
  expect(text).toContain('The "mistakes" of bid.covered must be an object of functions');
  expect(code).toBe(2);
});

test("a bundled edition is tried on another edition's version of a rule", async () => {
  const { code, text } = await rulewright(
    'check arena-hero@0.14 --only combat.shot-line --features combat --cases 300 --verbose',
  );
  expect(text).toContain('combat.shot-line follows arena-hero@0.7');
  expect(code).toBe(0);
});

test('the Code link of a clause leads to its rule, however the module was saved', async () => {
  const decoy = "\n// id: 'lot.tie', from './missing.js'\n";
  const saved = { 'rules.ts': (text) => `\ufeff${text}${decoy}`.replaceAll('\n', '\r\n') };
  const { cwd } = await rulewright('docs auction.ts --out book', undefined, auction(saved));
  const read = (path) => readFileSync(join(cwd, 'book', path), 'utf8');
  const { title, code } = JSON.parse(read('spec.json')).clauses.find(({ id }) => id === 'lot.tie');
  const [page, anchor] = code.split('#');
  expect(title).toBe('A tie sells nothing');
  expect(read(page).split(`id="${anchor}"`)[1].split('<a id')[0]).toContain(
    'first.bid === second.bid',
  );
});
