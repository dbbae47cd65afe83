import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './run.js';

export const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

export const read = (path) => readFileSync(join(ROOT, path), 'utf8');

/** The code blocks of a page's text that are in one language, apart from its files. */
export const blocks = (text, language) =>
  [...text.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms'))].map(
    ([, code]) => code,
  );

/** The files that a page tells its reader to save, each as a name and a text. */
export const filesOf = (text) =>
  [...text.matchAll(/^```\w+ file=(\S+)\n(.*?)^```/gms)].map(([, ...file]) => file);

/** The commands that a page tells its reader to run, with the exit codes that it promises. */
export const commandsOf = (text) =>
  blocks(text, 'sh')
    .flatMap((code) => code.split('\n'))
    .filter((line) => line.startsWith('npx rulewright '))
    .map((line) => ({
      command: line.split(' #')[0].trim(),
      code: Number(/exits with (\d)/.exec(line)?.[1] ?? 0),
    }));
