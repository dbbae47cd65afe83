import type { Theme } from 'vitepress';
import DefaultTheme from 'vitepress/theme-without-fonts';
import { defineComponent, h } from 'vue';
import { EditionChoice } from './edition-choice.js';
import { followPermalinks } from './permalinks.js';
import { Playground } from './playground.js';
import './pages.css';
import './playground.css';

export default {
  extends: DefaultTheme,
  Layout: defineComponent(() => {
    followPermalinks();
    return () => h(DefaultTheme.Layout, null, { 'doc-before': () => h(EditionChoice) });
  }),
  enhanceApp: ({ app }): void => void app.component('Playground', Playground),
} satisfies Theme;
