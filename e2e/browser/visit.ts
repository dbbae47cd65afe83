import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest';

export const SITE = inject('site');
export const PHONE = { viewport: { width: 360, height: 740 } };

let browser;
beforeAll(async () => {
  const executablePath =
    process.env.CHROMIUM ??
    process.env.PATH.split(delimiter)
      .map((folder) => join(folder, 'chromium'))
      .find(existsSync);
  if (!executablePath) throw new Error('Install Chromium, or set CHROMIUM to its path.');
  browser = await chromium.launch({ executablePath, args: ['--disable-quic'] });
});
afterAll(() => browser?.close());

/** Opens a page of the site, a file, or a page of a server. The test fails on any console error or outside request. */
export async function visit(path, { expected, ...options } = {}) {
  const url = new URL(path, SITE.url).href;
  const context = await browser.newContext({ viewport: { width: 1400, height: 1000 }, ...options });
  const trouble = [];
  const allowed = url.startsWith('file:')
    ? url
    : new URL(url.startsWith(SITE.url) ? SITE.url : '/', url).href;
  await context.route('**', (route) => {
    if (route.request().url().startsWith(allowed)) return route.continue();
    trouble.push(`A request to ${route.request().url()}`);
    return route.abort();
  });
  context.on('console', (message) => message.type() === 'error' && trouble.push(message.text()));
  // VitePress moves the marker of a page's outline a moment after a scroll, when the page may be gone.
  const isLateMarker = (error) => /null \(reading 'style'\)/.test(error.message);
  context.on('weberror', (one) => isLateMarker(one.error()) || trouble.push(String(one.error())));
  context.on('dialog', (dialog) => void (trouble.push('A script ran.'), dialog.dismiss()));
  onTestFinished(async () => {
    await context.close();
    expect(trouble.filter((one) => !expected?.test(one))).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** What is shown in an element, with its white space folded, until it is as expected. */
export const shown = (page, selector) =>
  expect.poll(async () =>
    (await page.locator(selector).allInnerTexts()).join(' ').replace(/\s+/g, ' '),
  );

export const overflow = (page) =>
  page.evaluate('document.documentElement.scrollWidth - innerWidth');
