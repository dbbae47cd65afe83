import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { htmlPlaytest, playtest, proposal } from '@rulewright/cli';
import { startServer } from '@rulewright/cli/serve';
import { expect, onTestFinished, test } from 'vitest';
import { overflow, PHONE, shown, SITE, visit } from './visit.js';

test('a replay opens where two games part, and is stepped, scrubbed and played', async () => {
  const buff = proposal({ base: 'arena-hero@0.14', id: 'buff@1', parameters: { vanguardHp: 6 } });
  const report = await playtest('arena-hero@0.14', buff, {
    scenarios: ['vanguards-and-rangers'],
    games: 6,
  });
  const [{ partsAt }] = report.replays;
  const file = join(SITE.folder, 'playtest.html');
  writeFileSync(file, htmlPlaytest(report));
  const page = await visit(pathToFileURL(file).href, PHONE);
  const boards = async () =>
    new Set(await page.locator('.screen svg').evaluateAll((all) => all.map((one) => one.innerHTML)))
      .size;

  await shown(page, '.place').toBe(`After Tick ${partsAt}`);
  expect(await boards()).toBe(2);
  await page.getByText('Back').click();
  await shown(page, '.place').toBe(`After Tick ${partsAt - 1}`);
  await page.getByRole('slider').fill('0');
  await shown(page, '.place').toBe('Before Tick 1');
  expect(await boards()).toBe(1);
  await page.getByRole('button', { name: 'Play' }).click();
  await shown(page, '.place').toMatch(/^After Tick/);
  await page.getByRole('button', { name: 'Where they part' }).click();
  await shown(page, '.place').toBe(`After Tick ${partsAt}`);
  expect(await overflow(page)).toBe(0);
});

test('a match is watched to its end, and its recording in the same viewer', async () => {
  const record = join(SITE.folder, `${randomUUID()}.jsonl`);
  const options = { bots: ['1'], lockstep: true, tickMs: 3_600_000, ticks: 3, record };
  const { url, watchUrl, tokens, close } = await startServer('arena-hero@0.14', options);
  onTestFinished(close);
  const [{ token }] = tokens.players;
  const [operator, player] = [await visit(watchUrl), await visit(`${url}/watch`)];
  await player.getByLabel('Token').fill(token);
  await player.getByRole('button', { name: 'Watch' }).click();
  await expect.poll(() => player.locator('.screen li').count()).toBe(1);
  await shown(operator, '.screen').toMatch(/red has 3 Units.*blue has 3 Units/);

  for (const tick of [1, 2, 3]) {
    const headers = {
      authorization: `Bearer ${token}`,
      'content-type': 'application/json',
      'idempotency-key': randomUUID(),
    };
    await fetch(`${url}/api/v1/game/commands`, {
      method: 'POST',
      headers,
      body: JSON.stringify({ tick }),
    });
    await expect.poll(() => operator.locator('.place').innerText()).toBe(`After Tick ${tick}`);
  }
  for (const page of [operator, player])
    await expect.poll(() => page.locator('.status').innerText()).toContain('The match is over');
  expect(await player.locator('.screen').innerText()).not.toContain('blue');

  execFileSync(process.execPath, ['dist/main.js', 'view', record, '--out', `${record}.html`]);
  const recording = await visit(pathToFileURL(`${record}.html`).href);
  await recording.getByRole('slider').fill('3');
  expect(await recording.locator('.screen ul').innerText()).toBe(
    await operator.locator('.screen ul').innerText(),
  );
});
