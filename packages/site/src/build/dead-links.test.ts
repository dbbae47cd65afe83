import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { deadLinks } from './dead-links.js';

test('a missing page, picture or anchor is dead, and so is a link that forgets the base', () => {
  const folder = mkdtempSync(join(tmpdir(), 'rulewright-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const alive = ['a@1/', '/base/a@1/index.html#x.y', 'a@1/#case=1', '#', 'https://example.com/'];
  const dead = ['b.html', 'a@1/#x', '/a@1/', '#x.y'];
  mkdirSync(join(folder, 'a@1'));
  writeFileSync(join(folder, 'a@1/index.html'), '<h3 id="x.y"></h3><img src="gone.svg">');
  writeFileSync(
    join(folder, 'index.html'),
    [...alive, ...dead].map((href) => `<a href="${href}"></a>`).join(''),
  );
  expect(deadLinks(folder, '/base/').sort()).toEqual(
    ['a@1/index.html: gone.svg', ...dead.map((href) => `index.html: ${href}`)].sort(),
  );
});
