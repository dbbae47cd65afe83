import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { markup, type Markup, stepper } from '@rulewright/report/parts';
import type { MarkdownRenderer } from 'vitepress';
import type { Plan } from '../../plan.js';
import { eachSpan, type Span, type Token } from './tokens.js';

/** `rulewright docs` writes plain Markdown, for any site. This adds what ours can do with it. */
export function rulebooks(md: MarkdownRenderer, plan: Plan): void {
  let steppers = 0;
  eachSpan(md, 'rulebooks', (span) => {
    const { open, children, page } = span;
    if (open.type === 'heading_open') return takeAnchor(span);
    const edition = /^rules\/([^/]+)\//.exec(page)?.[1];
    if (!edition || open.type !== 'paragraph_open') return;
    const [first, second] = children;
    if (first?.attrGet('href')?.startsWith('#') && second?.type === 'code_inline')
      open.attrSet('class', 'about');
    else if (first?.attrGet('src')?.match(/^\.\/(pictures|changes)\//))
      showPictures(span, plan, edition, `steps-${++steppers}`);
    else if (open.level > 0) linkFault(span, edition);
  });
}

/** The anchor at the end of a heading becomes the heading's own, for the outline and the search. */
function takeAnchor({ open, children }: Span): void {
  const id = /^<a id="([^"]+)">$/.exec(children.at(-2)?.content ?? '')?.[1];
  if (!id) return;
  open.attrSet('id', id);
  children.splice(-2);
}

function playground(edition: string, name: string, id: string): string {
  return `../../playground.html#${new URLSearchParams({ edition, [name]: id })}`;
}

function rewrite(token: Token, { source }: Markup): Token {
  return Object.assign(token, { type: 'html_inline', content: source, children: null });
}

/** A run of pictures becomes the scene, beside its steps. */
function showPictures(span: Span, { folder, base }: Plan, edition: string, name: string): void {
  const { open, inline, close, children } = span;
  const images = children.filter(({ type }) => type === 'image');
  const [scene, ...steps] = images.map((image) => {
    const path = posix.join('rules', edition, image.attrGet('src') ?? '');
    const svg = readFileSync(join(folder, 'public', path), 'utf8');
    // With its size known, a picture that loads late does not push an anchor away.
    const [, width, height] = /width="(\d+)" height="(\d+)"/.exec(svg) ?? [];
    const alt = image.children?.map(({ content }) => content).join('');
    // Vite would make a module of each of thousands of plain `src`.
    return markup`<img class="card" :src="${JSON.stringify(base + path)}" alt="${alt}" width="${width}" height="${height}" loading="lazy">`;
  });
  const example = /^\.\/pictures\/(.+)\.0\.svg$/.exec(images[0]?.attrGet('src') ?? '')?.[1];
  const link =
    example &&
    markup`<a class="try" href="${playground(edition, 'example', example)}">Change it in the playground</a>`;
  const cards = markup`<div class="cards${steps.length > 1 && ' scripted'} pair"><figure>${scene}</figure>${steps.length > 1 ? stepper(name, steps) : steps.map((one) => markup`<figure>${one}</figure>`)}</div>${link}`;
  [open.hidden, close.hidden] = [true, true];
  inline.children = images.slice(0, 1).map((image) => rewrite(image, cards));
}

/** The id at the end of a fault's line leads to that engine, on the scene that shows its mistake. */
function linkFault({ children }: Span, edition: string): void {
  const [before, id, last] = children.slice(-3);
  if (!before?.content.endsWith('. (') || id?.type !== 'code_inline' || last?.content !== ')')
    return;
  rewrite(
    id,
    markup`<a href="${playground(edition, 'fault', id.content)}"><code>${id.content}</code></a>`,
  );
}
