import { escaped } from '@rulewright/report/parts';
import type { MarkdownRenderer } from 'vitepress';
import { eachSpan } from './tokens.js';

/** The guides are written to be read in the repository. This fits them to the site. */
export function guides(md: MarkdownRenderer): void {
  eachSpan(md, 'repository-links', ({ children, page }) => {
    if (page.includes('/')) return;
    for (const link of children.filter(({ type }) => type === 'link_open')) {
      const href = (link.attrGet('href') ?? '')
        .replace(/^\.\.\/README\.md.*/, 'index.md')
        .replace(
          /^\.\.\/(examples\/[^/]+)\/?(.*)/,
          (_, folder: string, file: string) => `${folder}.md${file && `#${file}`}`,
        );
      link.attrSet('href', href);
    }
  });

  // TypeDoc keeps the underscores in a property's anchor, and turns them into hyphens in its links.
  eachSpan(md, 'api-anchors', ({ children, page }) => {
    if (!page.startsWith('api/')) return;
    for (const token of children.filter(({ content }) => content.startsWith('<a id="property-')))
      token.content = token.content.replaceAll('_', '-');
  });

  const fence = md.renderer.rules.fence;
  md.renderer.rules.fence = (tokens, n, ...rest) => {
    const file = /\bfile=(\S+)/.exec(tokens[n]?.info ?? '')?.[1];
    const title = file ? `<p class="file">${escaped(file)}</p>` : '';
    return title + (fence?.(tokens, n, ...rest) ?? '');
  };
}
