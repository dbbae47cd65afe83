import type { MarkdownEnv, MarkdownRenderer } from 'vitepress';

export type Token = ReturnType<MarkdownRenderer['parse']>[number];

/** One run of inline content, with the tokens that open and close it. */
export interface Span {
  open: Token;
  inline: Token;
  close: Token;
  children: Token[];
  /** The page, from the root of the docs. */
  page: string;
}

/** Adds a rule that sees each heading, paragraph and cell before VitePress gives out anchors. */
export function eachSpan(md: MarkdownRenderer, name: string, visit: (span: Span) => void): void {
  md.core.ruler.before('anchor', name, ({ tokens, env }) => {
    const { relativePath: page = '' } = env as Partial<MarkdownEnv>;
    for (const [n, inline] of tokens.entries()) {
      const [open, close, children] = [tokens[n - 1], tokens[n + 1], inline.children];
      if (open && close && children) visit({ open, inline, close, children, page });
    }
  });
}
