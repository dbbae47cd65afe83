import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { filesOf, PAGES, read } from './pages.js';
import { ROOT } from './run.js';

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  const dead = [...read(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].filter(
    ([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      const slug = (heading) =>
        heading
          .toLowerCase()
          .replace(/[^\w ]/g, '')
          .trim()
          .replaceAll(' ', '-');
      return (
        !existsSync(join(ROOT, target)) ||
        (anchor &&
          !read(target)
            .match(/^#+ .*/gm)
            .map(slug)
            .includes(anchor))
      );
    },
  );
  expect(dead.map(([link]) => link)).toEqual([]);
});

test("the tutorial's files are those of its example", () => {
  const names = readdirSync(join(ROOT, 'examples/auction')).filter((name) => name.includes('.'));
  expect(Object.fromEntries(filesOf(read('docs/own-ruleset.md')))).toEqual(
    Object.fromEntries(names.map((name) => [name, read(`examples/auction/${name}`)])),
  );
});
