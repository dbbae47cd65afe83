import type { Grid } from '@rulewright/spec';
import { type Content, markup } from '../markup.js';
import { plainLine } from '../plain-text.js';
import { paint, type Role } from './palette.js';
import { type Block, INNER, token } from './shapes.js';

const [SIZE, LEADING, INDENT] = [12, 15, 26];
/**
 * The entries of a legend or a list, those of them that come from the end of long notes, where a
 * case goes wrong, and the lines of one entry. The rest are in the JSON.
 */
const MOST = { entries: 20, lastNotes: 14, lines: 10 };

/** What is kept on one line: a pair such as `[3, 0]`, a constant, or as much of a word as surely fits. */
const WORD = /\s*(?:[A-Z_]{24,32},?|(?:\S|(?<=\d,) (?=-?\d)){1,23})/gu;

/** SVG cannot wrap text, so its width is estimated, on the wide side. */
export function widthOf(text: string): number {
  const ems = (char: string): number =>
    /[\u1100-\u{10ffff}MW@%m_]/u.test(char)
      ? 1
      : /[A-Z]/.test(char)
        ? 0.7
        : /[ .,:;'()[\]ijlrtf]/.test(char)
          ? 0.37
          : 0.62;
  return [...text].reduce((sum, char) => sum + ems(char) * SIZE, 0);
}

function wrapped(text: string, width: number): string[] {
  const lines = [''];
  for (const word of plainLine(text.slice(0, 1000)).match(WORD) ?? []) {
    const last = lines.pop() ?? '';
    lines.push(
      ...(last && widthOf(last + word) > width ? [last, word.trimStart()] : [last + word]),
    );
  }
  return lines.length > MOST.lines ? [...lines.slice(0, MOST.lines - 1), '…'] : lines;
}

function paragraph(text: string, x: number, fill: Role): Block {
  const lines = wrapped(text, INNER - x);
  const spans = lines.map((line) => markup`<tspan x="${x}" dy="${LEADING}">${line} </tspan>`);
  return {
    height: lines.length * LEADING + 6,
    content: markup`<text font-size="${SIZE}" ${paint({ fill })}>${spans}</text>`,
  };
}

/** Blocks, one under another. */
export function stacked(blocks: readonly Block[], gap = 0): Block {
  let y = 0;
  const content = blocks.map((block): Content => {
    const moved = markup`<g transform="translate(0 ${y})">${block.content}</g>`;
    y += block.height + gap;
    return moved;
  });
  return { height: Math.max(0, y - gap), content };
}

/** @param last - the entries at the end that are kept, where some have to be left out */
function listed<T>(items: readonly T[], draw: (item: T) => Block, last = 0): Block {
  const left = items.length - MOST.entries;
  if (left <= 0) return stacked(items.map(draw));
  return stacked([
    ...items.slice(0, MOST.entries - last).map(draw),
    paragraph(`… ${left} more`, 0, 'dim'),
    ...items.slice(items.length - last).map(draw),
  ]);
}

export function heading(title: string): Block {
  const [line] = wrapped(title, INNER * 0.88);
  return {
    height: 16,
    content: markup`<text y="12" font-size="13" font-weight="600" ${paint({ fill: 'ink' })}>${line}</text>`,
  };
}

function highlighted({ height, content }: Block, flagged: boolean): Block {
  const flag = markup`<rect x="-4" y="1" width="${INNER + 8}" height="${height - 1}" rx="4" ${paint({ fill: 'flag' })}/>`;
  return { height, content: [flagged && flag, content] };
}

/** @param flagged - the lines that are highlighted */
export const notes = (lines: readonly string[], flagged: ReadonlySet<string>): Block =>
  listed(
    lines,
    (line) => highlighted(paragraph(line, 0, 'dim'), flagged.has(line)),
    MOST.lastNotes,
  );

/** @param flagged - the entries that are highlighted */
export function legend({ legend: entries, marks }: Grid, flagged: ReadonlySet<object>): Block {
  return listed(entries, (entry) => {
    const { glyph, side, text } = entry;
    const { shape, faded } = marks.find((one) => (one.label ?? one.glyph) === glyph) ?? {};
    const { height, content } = paragraph(text, INDENT, 'ink');
    const icon = token({ glyph, side, shape, faded }, { x: 10, y: 11 }, 8.5);
    return highlighted({ height, content: [icon, content] }, flagged.has(entry));
  });
}
