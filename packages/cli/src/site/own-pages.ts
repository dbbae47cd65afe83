import { cpSync, existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { schemaProblem, UsageError } from '@rulewright/runner';
import type { Settings } from '@rulewright/site';
import { readJson, withFile } from '../files/read.js';

const SETTINGS = 'site.json';

/** The names that the site's own files have. */
const TAKEN = ['rules', 'parts', 'playground.md', 'public/rules'];

const [text, list] = [{ type: 'string' }, { type: 'array', items: { type: 'object' } }];
const objectOf = (properties: object): object => ({
  type: 'object',
  properties,
  additionalProperties: false,
});
const SCHEMA = objectOf({
  format: { const: 1 },
  title: text,
  description: text,
  nav: list,
  sidebar: list,
  footer: objectOf({ message: text, copyright: text }),
  caught: text,
  games: { type: 'object', additionalProperties: objectOf({ title: text, clause: text }) },
});

/** Whether a file of the user's pages is copied. Only what a page uses, or `public` has, is published. */
export function isOwnPage(path: string, pages: string, out: string): boolean {
  const parts = relative(pages, path).split(/[\\/]/);
  return (
    resolve(path) !== resolve(out) &&
    !parts.some((name) => name.startsWith('.') || name === 'node_modules')
  );
}

/**
 * Copies a user's own pages into a site's folder, and gives their settings and the names of those at the top.
 * @param out - where the built site goes, which may lie among them
 * @throws UsageError if one is in the way, or the settings are wrong.
 */
export function takeOwnPages(
  pages: string,
  out: string,
  folder: string,
): { settings: Settings; ownPages: string[] } {
  if (!withFile(pages, () => statSync(pages)).isDirectory())
    throw new UsageError(`${pages}: It is no folder.`);
  const taken = TAKEN.find((name) => existsSync(join(pages, name)));
  if (taken)
    throw new UsageError(`${join(pages, taken)}: The site has its own ${taken}. Rename this.`);
  cpSync(pages, folder, {
    recursive: true,
    dereference: true,
    filter: (path) => isOwnPage(path, pages, out),
  });
  const file = join(pages, SETTINGS);
  const settings = existsSync(file) ? readJson(file) : {};
  const problem = schemaProblem(SCHEMA, settings);
  if (problem) throw new UsageError(`${file}: ${problem}.`);
  const ownPages = readdirSync(folder)
    .filter((name) => name.endsWith('.md'))
    .sort()
    .map((name) => basename(name, '.md'));
  return { settings: settings as Settings, ownPages };
}
