import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { games } from '@rulewright/cli/catalogue';
import { PAGES, put, take } from './folders.js';

/** The written pages, in the order in which they are read. One that is in no group goes last. */
const GROUPS = {
  'For engine authors': [
    'guide',
    'adapters',
    'baselines',
    'protocol',
    ...Object.keys(games),
    'recorded-data',
  ],
  'For designers': [
    'designing',
    'playtesting',
    'own-ruleset',
    'kit',
    'battlesnake',
    'publishing',
    'editions',
  ],
  'Live servers': ['servers', 'servers-party', 'servers-scifi', 'certifying-servers'],
  'The project': ['architecture', 'measurements'],
};
const ELSEWHERE = ['index', 'commands', 'library'];

const pagesIn = (folder: string): string[] =>
  readdirSync(join(PAGES, folder)).flatMap((name) =>
    name.endsWith('.md') ? name.slice(0, -3) : [],
  );

/** A page under its own title. */
function titled(page: string): object {
  const [, text = page] = /^# (.+)/m.exec(readFileSync(join(PAGES, `${page}.md`), 'utf8')) ?? [];
  return { text: text.replaceAll('`', ''), link: `/${page}` };
}

const folder = (text: string, path: string): object => ({
  text,
  collapsed: true,
  items: pagesIn(path).map((name) => ({ text: name, link: `/${path}/${name}` })),
});

function sidebar(): object[] {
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
      items: take<object[]>('api/typedoc-sidebar.json'),
    },
    folder('Schemas', 'reference/schemas'),
    folder('Examples', 'examples'),
  ];
  return [...guides.slice(0, 3), { text: 'Reference', items: reference }, ...guides.slice(3)];
}

/** The `site.json` of our own site. */
export function writeSettings(): void {
  const settings = {
    format: 1,
    title: 'Rulewright',
    description:
      'Game rules as an executable spec, and a conformance suite for engines in any language',
    nav: [
      { text: 'Guides', link: '/guide' },
      { text: 'Rulebooks', link: '/rules/', activeMatch: '^/rules/' },
      { text: 'Playground', link: '/playground' },
      { text: 'Engines', link: '/reference/engines' },
      { text: 'Reference', link: '/reference/commands' },
    ],
    sidebar: sidebar(),
    footer: {
      message: 'The games belong to their makers, who have not endorsed Rulewright.',
      copyright: 'Rulewright is under the Apache License 2.0.',
    },
    caught: 'hp-before-shield',
    games: {
      'arena-hero': { clause: 'combat.damage-adds' },
      party: { clause: 'ai.attack-after-move' },
      scifi: { title: 'SciFi', clause: 'shield.wears' },
    },
  };
  put('site.json', JSON.stringify(settings));
}
