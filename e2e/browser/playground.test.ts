import { expect, test } from 'vitest';
import { THOROUGH } from '../depth.js';
import { click, dragToward, inputText, outcome, pick, retype, type } from './playing.js';
import { overflow, PHONE, shown, visit } from './visit.js';

const RAT =
  'playground.html#edition=party@1&example=a-rat-eight-cells-away-cannot-reach-ada-and-dodges';

/** It opens with a red Vanguard on [0, 0], a blue Vanguard on [1, 0] and a blue Worker on [0, 1]. */
async function withShot() {
  const page = await visit('playground.html');
  await outcome(page).toContain('blue Worker, 2 HP');
  await click(page, 'Ranger', 'Cell 2, -1');
  await shown(page, 'legend').toBe('red Ranger at [2, -1]');
  await click(page, 'Shoot', 'Cell 0, 1');
  await outcome(page).toContain('blue Worker, 1 HP');
  return page;
}

test('Arena Hero is changed by clicking, ends otherwise in another edition, and is shared as a link', async () => {
  const page = await withShot();
  await click(page, 'Share');
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  await pick(page, 'Edition', 'arena-hero@0.1');
  await outcome(page).toMatch(/blue Worker, 2 HP.*SHOT_MISSED/);

  const friend = await visit(link, PHONE);
  await outcome(friend).toContain('blue Worker, 1 HP');
  expect(await overflow(friend)).toBe(0);
  await click(friend, 'Worker', 'Cell 1, 1');
  await outcome(friend).toContain('red Worker');
  const third = await visit(friend.url());
  await outcome(third).toMatch(/blue Worker, 1 HP.*red Worker|red Worker.*blue Worker, 1 HP/);
});

test.runIf(THOROUGH)(
  'work outlasts a link and Back, a reload and another game, and can still be undone',
  async () => {
    const page = await withShot();
    await page.locator('.decided a').first().click();
    await page.waitForURL(/rules\/arena-hero@0\.14\//);
    await page.goBack();
    await outcome(page).toContain('blue Worker, 1 HP');
    await page.reload();
    await outcome(page).toContain('blue Worker, 1 HP');
    await click(page, 'Undo');
    await outcome(page).toMatch(/red Ranger.*blue Worker, 2 HP|blue Worker, 2 HP.*red Ranger/);
    await click(page, 'Redo');
    await pick(page, 'Edition', 'party@1');
    await page.getByLabel('Add an action').waitFor();
    await pick(page, 'Edition', 'arena-hero@0.14');
    await outcome(page).toContain('blue Worker, 1 HP');
  },
);

test.runIf(THOROUGH)(
  'the Undo of a click keeps what was typed before it, and half-typed text outlasts a reload',
  async () => {
    const page = await visit('playground.html');
    await retype(
      page,
      ({ world }) => (world.objects.find((one) => one.unit_type === 'WORKER').hp = 1),
    );
    await outcome(page).toContain('blue Worker, 1 HP');
    const typed = await inputText(page);
    await click(page, 'Obstacle', 'Cell 1, 0');
    await shown(page, '[role=alert]').toContain('on an obstacle');
    await click(page, 'Undo');
    await outcome(page).toContain('blue Worker, 1 HP');
    expect(await inputText(page)).toBe(typed);
    await type(page, '{"world": 12');
    await shown(page, '[role=alert]').toContain('The input is not JSON');
    await page.reload();
    await shown(page, '.cm-content:visible').toBe('{"world": 12');
  },
);

test('it leads with what happened and the clauses that decided it, over a short menu of engines', async () => {
  const page = await withShot();
  await shown(page, '.outcome').toMatch(/^What happened .*blue Worker: 2 HP → 1 HP.* Decided by/);
  const named = await page.locator('.decided a').evaluateAll((all) => all.map((one) => one.title));
  expect(named.filter((id) => !id.startsWith('combat.'))).toEqual([]);
  expect(await page.getByLabel('Engine', { exact: true }).locator('option').count()).toBeLessThan(
    40,
  );
});

test.runIf(THOROUGH)('an HP that cannot be is named, with what is allowed', async () => {
  const page = await visit('playground.html');
  await retype(
    page,
    ({ world }) => (world.objects.find((one) => one.unit_type === 'WORKER').hp = 9),
  );
  await shown(page, '[role=alert]').toMatch(/blue Worker at \[0, 1\] has 9 .*from 1 to 2/);
});

test('in party, a piece is dragged and an action is picked', async () => {
  const page = await visit(RAT);
  await outcome(page).toContain('rat has 10 of 10 HP at [2, 0], and is defending');
  await dragToward(page, 'rat', 'ada', 0.5);
  await outcome(page).toContain('rat has 10 of 10 HP at [1, 0]');
  await pick(page, 'Add an action', 'DODGE_DEFEND');
  await shown(page, '.steps').toContain('ada, DODGE_DEFEND');
  await outcome(page).toContain('ada has 20 of 20 HP at [0, 0], and is defending');
});

test.runIf(THOROUGH)(
  'a misspelt field or action is pointed out, and a wrong type is refused',
  async () => {
    const page = await visit(RAT);
    await retype(page, ({ start, steps }) => {
      start.mobs[0].positon = start.mobs[0].position;
      steps.push({ op: 'act', entityId: 'ada', action: { type: 'END_TRUN' } });
    });
    await shown(page, '[role=alert]').toMatch(
      /positon.*Did you mean .?position.*END_TRUN.*END_TURN/,
    );
    await page.locator('.cm-lintRange-error').first().waitFor();
    await retype(page, ({ start }) => (start.mobs[0].hp = 'many'));
    await shown(page, '[role=alert]').toContain('/start/mobs/0/hp must be');
  },
);

test.runIf(THOROUGH)('the editor completes a field from the schema', async () => {
  const page = await visit(RAT);
  await type(page, '{"":1}');
  for (let n = 0; n < 4; n++) await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('st');
  await shown(page, '.cm-tooltip-autocomplete').toMatch(/start.*steps/);
});

test('in scifi, a unit is dragged and shoots, its energy is plotted, and a name stays text', async () => {
  const page = await visit(
    'playground.html#edition=scifi@1&example=a-shot-at-an-enemy-behind-a-wall',
  );
  await outcome(page).toContain('bob of team blue is at (6, 4), has 100 energy');
  await retype(page, ({ world }) => (world.walls = []));
  await outcome(page).toContain('bob of team blue is at (6, 4), has 90 energy');
  await dragToward(page, 'bob', 'ada', 1 / 3);
  await outcome(page).toContain('bob of team blue is at (5, 4), has 90 energy');
  await pick(page, 'Add an action', 'project');
  await outcome(page).toContain('bob of team blue is at (5, 4), has 80 energy');
  await retype(page, ({ world }) => (world.units[1].id = '<img src=x onerror=alert(1)>'));
  await outcome(page).toContain('<img src=x onerror=alert(1)> of team blue');
  expect(await page.locator('.outcome svg.card:visible').last().textContent()).toContain(
    'Energy reserve',
  );
  await page.locator('.outcome label:visible', { hasText: 'Back' }).click();
  await outcome(page).toMatch(/^After step/);
});
