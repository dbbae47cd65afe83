import { darkPictures, SCENE_CSS } from '@rulewright/report/parts';
import { type DefaultTheme, defineConfigWithTheme } from 'vitepress';
import { builtEditions } from './editions.js';
import { guides } from './markdown/guides.js';
import { rulebooks } from './markdown/rulebooks.js';
import { searchable } from './search.js';
import { sidebar } from './sidebar.js';

const ICON =
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'><rect width='32' height='32' rx='7' fill='#2b6fdb'/><path d='m8 17 6 6 10-13' fill='none' stroke='#fff' stroke-width='4'/></svg>";
const logo = `data:image/svg+xml,${encodeURIComponent(ICON)}`;

export default defineConfigWithTheme<DefaultTheme.Config & { editions: Record<string, string[]> }>({
  title: 'Rulewright',
  description:
    'Game rules as an executable spec, and a conformance suite for engines in any language',
  srcExclude: ['rules/showcase.md', 'public/**'],
  metaChunk: true,
  head: [
    ['link', { rel: 'icon', href: logo }],
    ['style', {}, SCENE_CSS + darkPictures('.dark .card')],
  ],
  markdown: {
    // Anchors as a code host makes them, so that the guides' links work in both places.
    anchor: {
      slugify: (title) =>
        title
          .trim()
          .toLowerCase()
          .replace(/[^\p{L}\p{N}_ -]/gu, '')
          .replaceAll(' ', '-'),
    },
    config: (md) => void md.use(guides).use(rulebooks),
  },
  vite: {
    build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 4000, target: 'es2022' },
    esbuild: { jsx: 'automatic', jsxImportSource: 'vue' },
    worker: { format: 'es' },
  },
  themeConfig: {
    logo,
    editions: builtEditions(),
    nav: [
      { text: 'Guides', link: '/guide' },
      { text: 'Rulebooks', link: '/rules/', activeMatch: '^/rules/' },
      { text: 'Playground', link: '/playground' },
      { text: 'Engines', link: '/reference/engines' },
      { text: 'Reference', link: '/reference/commands' },
    ],
    sidebar: sidebar(),
    search: {
      provider: 'local',
      options: {
        detailedView: true,
        _render: (source, env, md) => md.render(searchable(env.relativePath, source), env),
      },
    },
    footer: {
      message: 'The games belong to their makers, who have not endorsed Rulewright.',
      copyright: 'Rulewright is under the Apache License 2.0.',
    },
  },
});
