import { existsSync, readFileSync } from 'node:fs';
import { put } from './folders.js';

/** Copies one file of `docs/`. The guides are written to be read in the repository, so their links are fitted to the site. */
export function copyGuide(name: string): void {
  if (!/\.(md|png)$/.test(name) || !existsSync(`docs/${name}`)) return;
  const content = readFileSync(`docs/${name}`);
  if (name.endsWith('.png')) return put(name, content);
  const text = content
    .toString()
    .replace(/\]\(\.\.\/README\.md[^)]*/g, '](index.md')
    .replace(
      /\]\(\.\.\/(examples\/[^/)]+)\/?([^)]*)/g,
      (_, folder: string, file: string) => `](${folder}.md${file && `#${file}`}`,
    );
  put(name, text);
}
