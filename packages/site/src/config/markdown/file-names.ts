import { escaped } from '@rulewright/report/parts';
import type { MarkdownRenderer } from 'vitepress';

/** Shows the name of a file over a block of code that has `file=name` after its language. */
export function fileNames(md: MarkdownRenderer): void {
  const fence = md.renderer.rules.fence;
  md.renderer.rules.fence = (tokens, n, ...rest) => {
    const file = /\bfile=(\S+)/.exec(tokens[n]?.info ?? '')?.[1];
    const title = file ? `<p class="file" v-pre>${escaped(file)}</p>` : '';
    return title + (fence?.(tokens, n, ...rest) ?? '');
  };
}
