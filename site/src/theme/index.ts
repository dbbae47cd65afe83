import { defineClientComponent, type Theme } from 'vitepress';
import DefaultTheme from 'vitepress/theme-without-fonts';
import { h, type VNode } from 'vue';
import { EditionChoice } from './edition-choice.js';
import './pages.css';
import './playground.css';

export default {
  extends: DefaultTheme,
  Layout: (): VNode => h(DefaultTheme.Layout, null, { 'doc-before': () => h(EditionChoice) }),
  enhanceApp({ app }): void {
    app.component(
      'Playground',
      defineClientComponent(() => import('../playground/playground.js')),
    );
  },
} satisfies Theme;
