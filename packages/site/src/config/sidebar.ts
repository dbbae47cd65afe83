import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { escaped } from '@rulewright/report/parts';
import type { DefaultTheme } from 'vitepress';
import { gamesOf, indexOf } from '../build/folder.js';
import type { Plan } from '../plan.js';

type Item = DefaultTheme.SidebarItem;

/** The pages of a rulebook after its first, in the order in which they are read. */
export function pagesOf(
  plan: Plan,
  id: string,
): { title: string; page: string; technical?: boolean }[] {
  const topics = indexOf(plan, id).topics.map(({ title, page = '', technical }) => ({
    title,
    page: page.replace(/\.md$/, ''),
    technical,
  }));
  const more = {
    Laws: 'laws',
    Parameters: 'parameters',
    'Open points': 'open-points',
    Schemas: 'schemas',
  };
  return [
    ...topics,
    { title: 'What changed', page: 'changes' },
    ...Object.entries(more).map(([title, page]) => ({ title, page, technical: true })),
  ].filter(({ page }) => existsSync(join(plan.folder, 'rules', id, `${page}.md`)));
}

/** One rulebook in full, and a link to each other game's. */
function rulebook(plan: Plan, id: string): Item[] {
  const games = gamesOf(plan);
  const own = games.find(({ entries }) => entries.some((one) => one.id === id));
  const items = (technical: boolean): Item[] =>
    pagesOf(plan, id)
      .filter((one) => Boolean(one.technical) === technical)
      .map(({ title, page }) => ({ text: escaped(title), link: `/rules/${id}/${page}` }));
  const others = games
    .filter((one) => one !== own)
    .map(({ title, main }) => ({ text: escaped(title), link: `/rules/${main.id}/` }));
  return [
    {
      text: escaped(own?.title ?? id),
      items: [{ text: 'Overview', link: `/rules/${id}/` }, ...items(false)],
    },
    { text: 'For engine authors', collapsed: true, items: items(true) },
    ...(others.length > 0 ? [{ text: 'Other games', items: others }] : []),
  ];
}

/** One of the user's own pages, under its title. */
function titled({ folder }: Plan, page: string): Item {
  const [, text = page] = /^# (.+)/m.exec(readFileSync(join(folder, `${page}.md`), 'utf8')) ?? [];
  return { text: escaped(text.replaceAll('`', '')), link: `/${page}` };
}

export function sidebarOf(plan: Plan): DefaultTheme.Sidebar {
  const { entries, settings, ownPages } = plan;
  const games = gamesOf(plan).map(({ title, main }) => ({
    text: escaped(title),
    link: `/rules/${main.id}/`,
  }));
  const own = ownPages.filter((page) => page !== 'index').map((page) => titled(plan, page));
  return {
    ...Object.fromEntries(entries.map(({ id }) => [`/rules/${id}/`, rulebook(plan, id)])),
    '/rules/': [{ text: 'Rulebooks', items: games }],
    '/': (settings.sidebar as Item[] | undefined) ?? own,
  };
}
