import { type Grid, groupBy, type Mark, type Spot } from '@rulewright/spec';
import { axesOf, type Axis, isWithin, keyOf, touch } from '../axis.js';
import { type Content, markup } from '../markup.js';
import { colourOf, GOLD, paint } from './palette.js';
import { arrow, type Block, caption, INNER, isGround, pointsOf, token } from './shapes.js';

/** The room for the numbers of the rows and the columns, and the largest cell. */
const [LEFT, TOP, CELL] = [30, 14, 52];
/** Gaps are drawn in full, so that distances can be counted, as long as there are no more lines than this. */
const [GAPS, ROOMY] = [[6, 4, 2], 14];

/** The cells that a board shows. */
export interface Window {
  columns: Axis;
  rows: Axis;
}

/** Where a window's cells lie on its board. */
export interface Layout {
  left: number;
  top: number;
  cell: number;
  width: number;
  height: number;
}

/** One window for several boards, so that nothing jumps from one to the next. */
export function windowOf(grids: readonly Grid[]): Window {
  const windowFor = (gap: number): Window => axesOf(grids, gap);
  const roomy = ({ columns, rows }: Window): boolean =>
    Math.max(columns.length, rows.length) <= ROOMY;
  return GAPS.map(windowFor).find(roomy) ?? windowFor(1);
}

export function layoutOf({ columns, rows }: Window): Layout {
  const cell = Math.min(CELL, (INNER - LEFT) / columns.length, 340 / rows.length);
  const left = Math.max(LEFT, (INNER - cell * columns.length) / 2);
  return { left, top: TOP, cell, width: INNER, height: TOP + cell * rows.length };
}

/** A far coordinate keeps its last digits. */
function numberOf(value: number | undefined): string {
  const text = String(value ?? '…');
  return text.length > 5 ? `…${text.slice(-3)}` : text;
}

/** @param flagged - the glyphs of the marks that get a ring */
export function board(grid: Grid, window: Window, flagged: ReadonlySet<string>): Block {
  const { columns, rows } = window;
  const { left, top, cell, height } = layoutOf(window);
  const middle = (column: number, row: number): Spot => ({
    x: left + (column + 0.5) * cell,
    y: top + (row + 0.5) * cell,
  });
  const centreOf = ({ x, y }: Spot): Spot | undefined =>
    columns.includes(x) && rows.includes(y)
      ? middle(columns.indexOf(x), rows.indexOf(y))
      : undefined;
  const marks = groupBy(grid.marks, keyOf);
  const cells = rows.flatMap((y, row) =>
    columns.flatMap((x, column) =>
      x === undefined || y === undefined
        ? []
        : [{ at: middle(column, row), key: keyOf({ x, y }), isOwn: isWithin(grid, { x, y }) }],
    ),
  );
  const tile = ({ x, y }: Spot): Content =>
    markup`M${x - cell / 2} ${y - cell / 2}h${cell}v${cell}h${-cell}z`;
  const tiles = cells.map(({ at, isOwn }) => isOwn && tile(at));
  const clear = new Set(grid.fog?.clear.map(keyOf));
  const hidden = grid.fog && cells.filter(({ key }) => !clear.has(key)).map(({ at }) => tile(at));
  const fog = hidden && markup`<path d="${hidden}" ${paint({ fill: 'fog', stroke: 'line' })}/>`;
  const [eye, focus] = [grid.fog?.eye, grid.fog?.focus].map((one) => one && centreOf(one));
  const gold = markup`fill="none" stroke="${GOLD}" stroke-width="2.5"`;
  const sightLine = eye && focus && markup`<polyline points="${pointsOf([eye, focus])}" ${gold}/>`;
  const frame = focus && markup`<path d="${tile(focus)}" ${gold}/>`;
  const stride = cell < 22 ? 2 : 1;
  const numbers = [
    columns.map(
      (x, n) =>
        n % stride === 0 && caption(numberOf(x), { x: middle(n, 0).x, y: top - 4 }, 'middle'),
    ),
    rows.map((y, n) => caption(numberOf(y), { x: left - 5, y: middle(0, n).y + 3 }, 'end')),
  ];
  const arrows = (grid.arrows ?? []).slice(0, 200).map(({ kind, from, to, side }) => {
    const [start, end] = [from, to].map(centreOf);
    return start && end && arrow(start, end, cell * 0.31, side, kind === 'attack');
  });
  const paths = (grid.paths ?? []).slice(0, 200).map(({ cells: spots, side, wide, faded }) => {
    const steps = spots.slice(0, 1000).map((spot, n) => {
      const [at, last] = [centreOf(spot), spots[n - 1]];
      return (
        at && markup`${last && touch(last, spot) && centreOf(last) ? 'L' : 'M'}${at.x} ${at.y}h0`
      );
    });
    return markup`<path d="${steps}" fill="none" stroke="${colourOf(side)}" stroke-width="${wide ? cell * 0.42 : 2.5}" stroke-linecap="round" stroke-linejoin="round" opacity="${faded ? 0.25 : 0.7}"/>`;
  });
  const shades = cells.map(({ at, key }) =>
    (marks.get(key) ?? [])
      .filter(({ shape }) => shape === 'shade')
      .slice(0, 3)
      .map((mark) => token(mark, at, cell * 0.42)),
  );
  const contents = cells.map(({ at, key }) => cellContent(marks.get(key) ?? [], at, cell, flagged));
  return {
    height,
    content: markup`<path d="${tiles}" ${paint({ fill: 'ground', stroke: 'line' })}/>${shades}${fog}${numbers}${sightLine}${frame}${paths}${arrows}${contents}`,
  };
}

/** Up to four pieces share a cell. What lies under them moves to its corners. */
export function cellContent(
  marks: readonly Mark[],
  at: Spot,
  cell: number,
  flagged: ReadonlySet<string>,
): Content {
  const pieces = marks.filter((mark) => !isGround(mark)).slice(0, 4);
  const lying = marks.filter((mark) => isGround(mark) && mark.shape !== 'shade');
  const ground = [...new Map(lying.map((mark) => [mark.shape, mark])).values()];
  const shifted = (dx: number, dy: number): Spot => ({ x: at.x + dx * cell, y: at.y + dy * cell });
  const radius = cell * (pieces.length === 1 ? 0.28 : pieces.length === 2 ? 0.2 : 0.16);
  return [
    pieces.map((mark, n) => {
      const dx = pieces.length > 1 ? (n % 2) * 0.48 - 0.24 : 0;
      const place = shifted(dx, pieces.length > 2 ? Math.floor(n / 2) * 0.48 - 0.27 : -0.03);
      const ring =
        flagged.has(mark.label ?? mark.glyph) &&
        markup`<circle cx="${place.x}" cy="${place.y}" r="${radius * 1.6}" fill="${GOLD}" opacity=".4"/>`;
      return [ring, token(mark, place, radius)];
    }),
    ground.map((mark, n) =>
      pieces.length + ground.length === 1
        ? token(mark, at, cell * 0.34)
        : token(mark, shifted(n % 2 ? -0.33 : 0.33, n > 1 ? 0.33 : -0.33), cell * 0.17),
    ),
  ];
}
