import { type Grid, groupBy, type Picture } from '@rulewright/spec';
import { axis } from './axis.js';
import { fenced } from './markdown.js';
import { plainLine } from './plain-text.js';
import { type Colors, type Style, styleOf } from './style.js';

/** The entries of a legend. The rest are in the JSON. */
const MOST_ENTRIES = 30;
/** The widest gap between marks that is drawn in full. */
const GAP = 4;

/** A picture as lines of text. */
export function draw(picture: Picture, style: Style): string[] {
  return picture.panels.flatMap((panel) => {
    switch (panel.kind) {
      case 'grid':
        return drawGrid(panel, style.colors);
      case 'notes':
        return panel.lines.flatMap((line) => style.wrap(line, 4));
    }
  });
}

/** The same, for Markdown that can have no images. */
export function fencedDrawing(picture: Picture | undefined): string[] {
  return picture ? fenced(draw(picture, styleOf({})).map((line) => line.slice(4))) : [];
}

function paint(text: string, side: number | undefined, colors: Colors): string {
  const palette = [
    colors.red,
    colors.blue,
    colors.green,
    colors.yellow,
    colors.magenta,
    colors.cyan,
  ];
  return side === undefined ? text : (palette[side % palette.length]?.(text) ?? text);
}

function drawGrid({ marks, legend }: Grid, colors: Colors): string[] {
  if (marks.length === 0) return ['    (an empty world)'];
  const cells = groupBy(marks, ({ x, y }) => `${x},${y}`);
  const columns = axis(
    marks.map(({ x }) => x),
    GAP,
  );
  const rows = axis(
    marks.map(({ y }) => y),
    GAP,
  );
  const label = (value: number | undefined): string => String(value ?? '…');
  const glyphs = (x: number | undefined, y: number | undefined): Grid['marks'] =>
    cells.get(`${x},${y}`) ?? [];
  const length = (list: Grid['marks']): number => list.map(({ glyph }) => glyph).join(' ').length;
  const widths = columns.map(
    (x) => Math.max(2, label(x).length, ...rows.map((y) => length(glyphs(x, y)))) + 2,
  );
  const margin = Math.max(...rows.map((y) => label(y).length));

  const header = columns.map((x, n) => label(x).padEnd(widths[n] ?? 0)).join('');
  const body = rows.map((y) => {
    const drawn = columns.map((x, n) => {
      const list = glyphs(x, y);
      const empty = colors.dim(x === undefined || y === undefined ? ' ' : '·');
      const text = list.map(({ glyph, side }) => paint(plainLine(glyph), side, colors)).join(' ');
      return (text || empty) + ' '.repeat((widths[n] ?? 0) - Math.max(1, length(list)));
    });
    return `    ${colors.dim(label(y).padStart(margin))}   ${drawn.join('')}`;
  });

  const glyphWidth = Math.max(0, ...legend.map(({ glyph }) => glyph.length));
  const entries = legend
    .slice(0, MOST_ENTRIES)
    .map(
      ({ glyph, side, text }) =>
        `    ${paint(plainLine(glyph).padEnd(glyphWidth), side, colors)}  ${plainLine(text)}`,
    );
  const more = legend.length > MOST_ENTRIES ? [`    and ${legend.length - MOST_ENTRIES} more`] : [];
  return [
    `    ${' '.repeat(margin)}   ${colors.dim(header.trimEnd())}`,
    ...body,
    '',
    ...entries,
    ...more,
  ];
}
