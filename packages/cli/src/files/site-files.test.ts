import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { writeSite } from './site-files.js';

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'site-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}
const namesIn = (folder) => readdirSync(folder, { recursive: true }).sort();

test("a build replaces an earlier one, and leaves a user's files", () => {
  const out = folderWith({ CNAME: 'mine' });
  writeSite(folderWith({ 'index.html': 'old', 'rules/gone.html': 'old' }), out);
  writeSite(folderWith({ 'index.html': 'new' }), out);
  expect(namesIn(out)).toEqual(['CNAME', 'index.html', 'rulewright-site.json']);
  expect(readFileSync(join(out, 'index.html'), 'utf8')).toBe('new');
});

test("it writes nothing if a user's file is in the way", () => {
  const out = folderWith({ 'index.html': 'mine' });
  expect(() => writeSite(folderWith({ 'a.html': '', 'index.html': '' }), out)).toThrow(
    'is not from',
  );
  expect(namesIn(out)).toEqual(['index.html']);
});

test('a list that names a file outside removes nothing there', () => {
  const list = JSON.stringify({ format: 1, files: ['../kept.md', 'a/../../kept.md'] });
  const parent = folderWith({ 'kept.md': 'mine', 'site/rulewright-site.json': list });
  writeSite(folderWith({ 'index.html': '' }), join(parent, 'site'));
  expect(namesIn(parent)).toContain('kept.md');
});
