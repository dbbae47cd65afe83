import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { games } from '@rulewright/cli/catalogue';
import type { DefaultTheme } from 'vitepress';
import { builtEditions } from './editions.js';
import { DOCS, take } from './generate/folders.js';

type Item = DefaultTheme.SidebarItem;

/** The written pages, in the order in which they are read. One that is in no group goes last. */
const GROUPS = {
  'For engine authors': [
    'guide',
    'adapters',
    'baselines',
    'protocol',
    ...Object.keys(games),
    'recorded-data',
    'publishing',
  ],
  'For designers': ['designing', 'playtesting', 'own-ruleset', 'editions'],
  'Live servers': ['servers', 'servers-party', 'servers-scifi', 'certifying-servers'],
  'The project': ['architecture', 'measurements'],
};
const ELSEWHERE = ['index', 'playground', 'commands', 'library'];

const pagesIn = (folder: string): string[] =>
  readdirSync(join(DOCS, folder)).flatMap((name) =>
    name.endsWith('.md') ? name.slice(0, -3) : [],
  );

/** A page under its own title. */
function titled(page: string): Item {
  const [, text = page] = /^# (.+)/m.exec(readFileSync(join(DOCS, `${page}.md`), 'utf8')) ?? [];
  return { text: text.replaceAll('`', ''), link: `/${page}` };
}

const folder = (text: string, path: string): Item => ({
  text,
  collapsed: true,
  items: pagesIn(path).map((name) => ({ text: name, link: `/${path}/${name}` })),
});

function rulebook(id: string): Item {
  const pages = {
    Rules: 'index',
    Parameters: 'parameters',
    'Open points': 'open-points',
    'What changed': 'changes',
    Schemas: 'schemas',
  };
  const items = Object.entries(pages)
    .filter(([, page]) => existsSync(join(DOCS, 'rules', id, `${page}.md`)))
    .map(([text, page]) => ({ text, link: `/rules/${id}/${page.replace(/^index$/, '')}` }));
  return { text: id.split('@')[0], items };
}

/** One rulebook for each game: that of the edition which is being read, or else its last. */
function rulebooks(reading?: string): Item[] {
  return Object.values(builtEditions()).map((ids) =>
    rulebook(ids.find((id) => id === reading) ?? ids.at(-1) ?? ''),
  );
}

export function sidebar(): DefaultTheme.Sidebar {
  const placed = [...Object.values(GROUPS).flat(), ...ELSEWHERE];
  const guides = Object.entries({
    ...GROUPS,
    More: pagesIn('.').filter((page) => !placed.includes(page)),
  })
    .filter(([, pages]) => pages.length > 0)
    .map(([text, pages]) => ({ text, items: pages.map(titled) }));
  const reference = [
    ...['reference/commands', 'commands', 'library', 'reference/engines'].map(titled),
    {
      text: 'API',
      link: '/api/',
      collapsed: true,
      items: take<Item[]>('api/typedoc-sidebar.json'),
    },
    folder('Schemas', 'reference/schemas'),
    folder('Examples', 'examples'),
  ];
  return {
    ...Object.fromEntries(
      Object.values(builtEditions())
        .flat()
        .map((id) => [`/rules/${id}/`, rulebooks(id)]),
    ),
    '/rules/': rulebooks(),
    '/': [...guides.slice(0, 3), { text: 'Reference', items: reference }, ...guides.slice(3)],
  };
}
