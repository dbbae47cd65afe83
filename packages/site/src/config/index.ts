// The configuration of VitePress. A site's own is one line, which calls this.
import { darkPictures, escaped, SCENE_CSS } from '@rulewright/report/parts';
import type { DefaultTheme, UserConfig } from 'vitepress';
import { gamesOf, indexOf, titleOf } from '../build/folder.js';
import type { Plan, ThemeSettings } from '../plan.js';
import { fileNames } from './markdown/file-names.js';
import { rulebooks } from './markdown/rulebooks.js';
import { searchOf } from './search.js';
import { pagesOf, sidebarOf } from './sidebar.js';

const ICON =
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'><rect width='32' height='32' rx='7' fill='#2b6fdb'/><path d='m8 17 6 6 10-13' fill='none' stroke='#fff' stroke-width='4'/></svg>";
const logo = `data:image/svg+xml,${encodeURIComponent(ICON)}`;

/** An anchor as a code host makes it, so that the links of a user's pages work in both places. */
const slugify = (title: string): string =>
  title
    .trim()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, '')
    .replaceAll(' ', '-');

/** @param playground - the folder of its scripts */
export function configOf(
  plan: Plan,
  playground: string,
): UserConfig<DefaultTheme.Config & ThemeSettings> {
  const { base, entries, settings, ownPages } = plan;
  const games = gamesOf(plan);
  const [only, other] = games;
  const guide = ownPages.find((name) => name !== 'index');
  const nav = [
    {
      text: 'Rules',
      link: other ? '/rules/' : `/rules/${only?.main.id}/`,
      activeMatch: '^/rules/',
    },
    { text: 'Playground', link: '/playground' },
    ...(guide ? [{ text: 'Guides', link: `/${guide}` }] : []),
  ];
  const title = titleOf(plan);
  return {
    base,
    title: escaped(title),
    description: escaped(settings.description ?? indexOf(plan, only?.main.id ?? '').summary),
    srcExclude: ['parts/**', 'public/**'],
    metaChunk: true,
    // The build's own check of links also knows anchors, files and the public folder.
    ignoreDeadLinks: true,
    head: [
      ['link', { rel: 'icon', href: logo }],
      ['style', {}, SCENE_CSS + darkPictures('.dark .card')],
    ],
    markdown: {
      anchor: { slugify },
      config: (md) => void md.use(fileNames).use((own) => rulebooks(own, plan)),
    },
    vite: {
      build: {
        assetsInlineLimit: 0,
        chunkSizeWarningLimit: 4000,
        target: 'es2022',
        reportCompressedSize: false,
      },
    },
    themeConfig: {
      logo,
      playground,
      editions: Object.fromEntries(games.map((one) => [one.name, one.entries.map(({ id }) => id)])),
      pages: Object.fromEntries(
        entries.map(({ id }) => [id, pagesOf(plan, id).map(({ page }) => page)]),
      ),
      nav: (settings.nav as DefaultTheme.NavItem[] | undefined) ?? nav,
      sidebar: sidebarOf(plan),
      search: { provider: 'local', options: searchOf(plan) },
      footer: settings.footer ?? {
        message: 'Made with Rulewright, from the code that tests engines.',
      },
    },
  };
}
