import { defineClientComponent, type Theme } from 'vitepress';
import DefaultTheme from 'vitepress/theme-without-fonts';
import './pages.css';
import './playground.css';

export default {
  extends: DefaultTheme,
  enhanceApp({ app }): void {
    app.component(
      'Playground',
      defineClientComponent(() => import('../playground/playground.js')),
    );
  },
} satisfies Theme;
