import { type Grid, groupBy, type Picture } from '@rulewright/spec';
import { plainLine } from './plain-text.js';
import type { Colors, Style } from './style.js';

/** The rows and columns that are drawn, and the entries of a legend. The rest are in the JSON. */
const MOST = { lines: 24, legend: 30 };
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

/** The coordinates to draw along one axis. `undefined` stands for a long empty stretch. */
function axis(values: number[]): (number | undefined)[] {
  const used = [...new Set(values)].sort((a, b) => a - b);
  const all = used.flatMap((value, index) => {
    const gap = (used[index + 1] ?? value + 1) - value - 1;
    return [
      value,
      ...(gap > GAP ? [undefined] : Array.from({ length: gap }, (_, n) => value + n + 1)),
    ];
  });
  return all.length > MOST.lines ? [...all.slice(0, MOST.lines), undefined] : all;
}

function drawGrid({ marks, legend }: Grid, colors: Colors): string[] {
  if (marks.length === 0) return ['    (an empty world)'];
  const cells = groupBy(marks, ({ x, y }) => `${x},${y}`);
  const columns = axis(marks.map(({ x }) => x));
  const rows = axis(marks.map(({ y }) => y));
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
    .slice(0, MOST.legend)
    .map(
      ({ glyph, side, text }) =>
        `    ${paint(plainLine(glyph).padEnd(glyphWidth), side, colors)}  ${plainLine(text)}`,
    );
  const more = legend.length > MOST.legend ? [`    and ${legend.length - MOST.legend} more`] : [];
  return [
    `    ${' '.repeat(margin)}   ${colors.dim(header.trimEnd())}`,
    ...body,
    '',
    ...entries,
    ...more,
  ];
}
