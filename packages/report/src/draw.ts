import { type Grid, groupBy, type Mark, type Picture } from '@rulewright/spec';
import { axesOf, isBlank, isWithin, keyOf, touch } from './axis.js';
import { fenced } from './markdown.js';
import { plainLine } from './plain-text.js';
import { type Colors, type Style, styleOf } from './style.js';

/** The entries of a legend. The rest are in the JSON. */
const MOST_ENTRIES = 30;
/** The widest gap between marks that is drawn in full. */
const GAP = 4;
const FOG = '░';
const HEADINGS = '↖↑↗← →↙↓↘';

/** A picture as lines of text. */
export function draw(picture: Picture, style: Style): string[] {
  return picture.panels
    .flatMap((panel) =>
      panel.kind === 'notes'
        ? [prose(panel.lines, style)]
        : [
            prose(panel.title ? [panel.title] : [], style),
            drawGrid(panel, style.colors),
            drawLegend(panel, style),
            prose(panel.notes ?? [], style),
          ],
    )
    .filter((block) => block.length > 0)
    .flatMap((block, n) => (n > 0 ? ['', ...block] : block));
}

/** What does not fit on the first line of a note is indented further. */
function prose(notes: readonly string[], { wrap }: Style): string[] {
  return notes.flatMap((note) =>
    note.split('\n').flatMap((part) => wrap(part, 6).map((line, n) => line.slice(n > 0 ? 0 : 2))),
  );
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

/** Each cell of a path that has no mark of its side gets an arrow toward the next. */
function marksOfPaths({ paths = [], marks, yUp }: Grid): Mark[] {
  const taken = new Set(marks.map((one) => `${one.side} ${keyOf(one)}`));
  const all = paths.flatMap(({ cells, side }) =>
    cells.flatMap((cell, n): Mark[] => {
      const next = cells[n + 1] ?? cell;
      const [dx, dy] = [next.x - cell.x, (next.y - cell.y) * (yUp ? -1 : 1)];
      const glyph = touch(cell, next) ? (HEADINGS[3 * dy + dx + 4] ?? '') : '~';
      return keyOf(cell) === keyOf(next) ? [] : [{ ...cell, glyph, side }];
    }),
  );
  return all.filter((one) => !taken.has(`${one.side} ${keyOf(one)}`));
}

function drawGrid(grid: Grid, colors: Colors): string[] {
  if (isBlank(grid)) return ['    (an empty world)'];
  const { marks, fog } = grid;
  // A terminal draws no arrows, and so needs no room for them.
  const { columns, rows } = axesOf([{ ...grid, arrows: [] }], GAP);
  const cells = groupBy([...marks, ...marksOfPaths(grid)], keyOf);
  const clear = new Set(fog?.clear.map(keyOf));
  const cell = (x: number | undefined, y: number | undefined): { text: string; width: number } => {
    if (x === undefined || y === undefined) return { text: '', width: 0 };
    const key = keyOf({ x, y });
    const list = cells.get(key) ?? [];
    const hidden = fog && !clear.has(key);
    const ground = hidden ? FOG : list.length === 0 && isWithin(grid, { x, y }) ? '·' : '';
    const glyphs = list.map(({ glyph, side }) => paint(plainLine(glyph), side, colors)).join(' ');
    const text = glyphs + (ground && colors.dim(ground));
    const width = list.map(({ glyph }) => glyph).join(' ').length + ground.length;
    return fog?.focus && keyOf(fog.focus) === key
      ? { text: `[${text}]`, width: width + 2 }
      : { text, width };
  };
  const label = (value: number | undefined): string => String(value ?? '…');
  const widths = columns.map(
    (x) => Math.max(2, label(x).length, ...rows.map((y) => cell(x, y).width)) + 2,
  );
  const margin = Math.max(...rows.map((y) => label(y).length));

  const header = columns.map((x, n) => label(x).padEnd(widths[n] ?? 0)).join('');
  const body = rows.map((y) => {
    const drawn = columns.map((x, n) => {
      const { text, width } = cell(x, y);
      return text + ' '.repeat((widths[n] ?? 0) - width);
    });
    return `    ${colors.dim(label(y).padStart(margin))}   ${drawn.join('')}`;
  });
  return [`    ${' '.repeat(margin)}   ${colors.dim(header.trimEnd())}`, ...body];
}

function drawLegend({ legend, fog }: Grid, { colors, wrap }: Style): string[] {
  const shown = legend.slice(0, MOST_ENTRIES);
  if (fog) shown.push({ glyph: FOG, text: 'out of sight' });
  const width = Math.max(0, ...shown.map(({ glyph }) => glyph.length));
  const entries = shown.flatMap(({ glyph, side, text }) => {
    const [first = '', ...rest] = wrap(plainLine(text), width + 6);
    const icon = paint(plainLine(glyph).padEnd(width), side, colors);
    return [`    ${icon}  ${first.trimStart()}`, ...rest];
  });
  const more = legend.length > MOST_ENTRIES ? [`    and ${legend.length - MOST_ENTRIES} more`] : [];
  return [...entries, ...more];
}
