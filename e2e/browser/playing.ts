// What a visitor does in a playground.
import { expect } from 'vitest';

export const click = async (page, ...names) => {
  for (const name of names) await page.getByRole('button', { name, exact: true }).click();
};

export const pick = (page, menu, option) =>
  page.getByLabel(menu, { exact: true }).first().selectOption(option);

/** The text of the last card that is on show. */
export const outcome = (page) =>
  expect.poll(() => page.locator('.outcome svg.card:visible').last().getAttribute('aria-label'));

export const open = (page, text, name = 'case.json') =>
  page
    .getByLabel('Open a file')
    .setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });

/** The editor of the input, unfolded. */
export async function editor(page) {
  await page.locator('.outcome :is(h2, [role])').first().waitFor();
  const box = page.getByLabel('Input', { exact: true });
  if (!(await box.isVisible())) await page.getByText('The input, as JSON').click();
  return box;
}

/** All of its text. The editor itself holds only the lines that are in sight. */
export const inputText = (page) =>
  page.evaluate(() => {
    const key = Object.keys(sessionStorage).find((one) => one.startsWith('rulewright'));
    return JSON.parse(sessionStorage[key]).draft.inputText;
  });

export async function type(page, text) {
  await (await editor(page)).focus();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

export async function retype(page, change) {
  await editor(page);
  const input = JSON.parse(await inputText(page));
  change(input);
  await type(page, JSON.stringify(input));
}

/** Drags one piece by a multiple of the way from it to another. */
export async function dragToward(page, name, other, share) {
  const centreOf = async (one) => {
    const { x, y, width, height } = await page.getByLabel(`Drag ${one}`).first().boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const [from, to] = [await centreOf(name), await centreOf(other)];
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...from.map((one, n) => one + share * (to[n] - one)), { steps: 3 });
  await page.mouse.up();
}
