import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { SpecIndex } from '@rulewright/report';
import { groupBy } from '@rulewright/spec';
import type { Entry, Plan } from '../plan.js';

/** The path of one of the package's built files. */
export const packaged = (name: string): string =>
  fileURLToPath(new URL(name, import.meta.resolve('rulewright')));

export function put(folder: string, path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
}

/** The `spec.json` of one of a site's rulebooks. */
export function indexOf({ folder }: Pick<Plan, 'folder'>, id: string): SpecIndex {
  return JSON.parse(
    readFileSync(join(folder, 'public/rules', id, 'spec.json'), 'utf8'),
  ) as SpecIndex;
}

/** One game of a site. */
export interface SiteGame {
  name: string;
  title: string;
  main: Entry;
  entries: Entry[];
}

export function gamesOf({ entries: all, settings }: Plan): SiteGame[] {
  return [...groupBy(all, ({ game }) => game)].map(([name, entries]) => ({
    name,
    title:
      settings.games?.[name]?.title ??
      name.replace(/[-_]+/g, ' ').replace(/\b\w/g, (letter) => letter.toUpperCase()),
    main: entries.find(({ isMain }) => isMain) ?? (entries[0] as Entry),
    entries,
  }));
}

export function titleOf(plan: Plan): string {
  return (
    plan.settings.title ?? new Intl.ListFormat('en').format(gamesOf(plan).map(({ title }) => title))
  );
}
