import { type Grid, groupBy, same, type Spot } from '@rulewright/spec';
import { keyOf } from '../axis.js';
import { type Content, markup, type Markup } from '../markup.js';
import { cellContent } from './board.js';
import { paint } from './palette.js';
import { arrow } from './shapes.js';

/** A cell's side in a map's own units, and the room for the numbers of its rows and columns. */
const [CELL, LEFT, TOP] = [20, 26, 12];
/** The cells that are shown around the pieces, and the most that are shown across. */
const [MARGIN, MOST] = [2, 400];

/** The cells that a map shows. Unlike a board's window, it leaves none out between them. */
export interface Frame extends Spot {
  columns: number;
  rows: number;
}

/** One frame around all pieces of several grids, so that nothing jumps from one to the next. */
export function frameOf(grids: readonly Grid[]): Frame {
  const marks = grids.flatMap(({ marks }) => marks.filter(({ side }) => side !== undefined));
  const span = (values: number[]): [first: number, count: number] => {
    const low = values.reduce((a, b) => Math.min(a, b), values[0] ?? 0);
    const high = values.reduce((a, b) => Math.max(a, b), low);
    return [low - MARGIN, Math.min(MOST, high - low + 1 + 2 * MARGIN)];
  };
  const spots = marks.length > 0 ? marks : grids.flatMap((one) => one.marks);
  const [[x, columns], [y, rows]] = [
    span(spots.map((one) => one.x)),
    span(spots.map((one) => one.y)),
  ];
  return { x, y, columns, rows };
}

/** A grid of any size. What seldom changes is apart from the rest, so that a film can draw it once. */
export interface Drawn {
  width: number;
  height: number;
  ground: Markup;
  pieces: Content;
  /** Says what is not drawn. */
  note?: string;
}

/** @param rival - another grid. The pieces on cells that differ from it get a ring */
export function map(grid: Grid, frame: Frame, rival = grid): Drawn {
  const { columns, rows } = frame;
  const [across, down] = [columns * CELL, rows * CELL];
  const isShown = ({ x, y }: Spot): boolean =>
    x >= frame.x && x < frame.x + columns && y >= frame.y && y < frame.y + rows;
  const centreOf = ({ x, y }: Spot): Spot => ({
    x: LEFT + (x - frame.x + 0.5) * CELL,
    y: TOP + (y - frame.y + 0.5) * CELL,
  });
  const tiles = (spots: readonly Spot[]): Content =>
    spots
      .map(centreOf)
      .map(({ x, y }) => markup`M${x - CELL / 2} ${y - CELL / 2}h${CELL}v${CELL}h${-CELL}z`);
  const upTo = (count: number, from = 0): number[] =>
    Array.from({ length: count }, (_, n) => from + n);
  const lines = [
    upTo(columns + 1).map((n) => markup`M${LEFT + n * CELL} ${TOP}v${down}`),
    upTo(rows + 1).map((n) => markup`M${LEFT} ${TOP + n * CELL}h${across}`),
  ];
  const stride = Math.max(columns, rows) > 24 ? 5 : 2;
  const numbered = (count: number, from: number): number[] =>
    upTo(count, from).filter((n) => n % stride === 0);
  const numbers = [
    numbered(columns, frame.x).map(
      (x) =>
        markup`<text x="${centreOf({ x, y: 0 }).x}" y="${TOP - 3}" text-anchor="middle">${x}</text>`,
    ),
    numbered(rows, frame.y).map(
      (y) =>
        markup`<text x="${LEFT - 3}" y="${centreOf({ x: 0, y }).y + 3}" text-anchor="end">${y}</text>`,
    ),
  ];
  const shown = grid.marks.filter(isShown);
  const blocks = shown.filter(({ shape }) => shape === 'block');
  const others = groupBy(
    shown.filter(({ shape }) => shape !== 'block'),
    keyOf,
  );
  const theirs = groupBy(rival === grid ? [] : rival.marks, keyOf);
  const ringed = (marks: Grid['marks']): Set<string> =>
    new Set(
      rival === grid || same(marks, theirs.get(keyOf(marks[0] as Spot)))
        ? []
        : marks.map(({ label, glyph }) => label ?? glyph),
    );
  const whole = markup`M${LEFT} ${TOP}h${across}v${down}h${-across}z`;
  const fog =
    grid.fog &&
    markup`<path d="${whole}${tiles(grid.fog.clear.filter(isShown))}" fill-rule="evenodd" opacity=".6" ${paint({ fill: 'fog' })}/>`;
  const beyond = grid.marks.filter((one) => one.side !== undefined && !isShown(one)).length;
  return {
    ...(beyond > 0 && {
      note: `The map shows at most ${MOST} cells each way. Pieces beyond that: ${beyond}.`,
    }),
    width: LEFT + across + 1,
    height: TOP + down + 1,
    ground: markup`<path d="${whole}" ${paint({ fill: 'ground' })}/><path d="${lines}" stroke-width=".6" ${paint({ stroke: 'line' })}/><g font-size="8" ${paint({ fill: 'dim' })}>${numbers}</g><path d="${tiles(blocks)}" ${paint({ fill: 'solid' })}/>`,
    pieces: [
      fog,
      (grid.arrows ?? [])
        .filter(({ from, to }) => isShown(from) && isShown(to))
        .map(
          ({ kind, from, to, side }) =>
            // Arrows are made for larger cells.
            markup`<g transform="scale(.5)">${arrow(twice(centreOf(from)), twice(centreOf(to)), CELL * 0.5, side, kind === 'attack')}</g>`,
        ),
      [...others.values()].map((marks) =>
        cellContent(marks, centreOf(marks[0] as Spot), CELL * 1.4, ringed(marks)),
      ),
    ],
  };
}

const twice = ({ x, y }: Spot): Spot => ({ x: 2 * x, y: 2 * y });
