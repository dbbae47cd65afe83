// Cells of a board that is counted from (0, 0).
import type { Spot } from '@rulewright/spec';

/** The number of a board's columns and rows. */
export interface Size {
  /** Its columns. */
  width: number;
  /** Its rows. */
  height: number;
}

/** The four directions, in the order of {@link neighbours}. `up` adds 1 to y. */
export const WAYS = ['up', 'down', 'left', 'right'] as const;

/** Whether two cells are one. */
export const sameCell = (a: Spot | undefined, b: Spot | undefined): boolean =>
  a !== undefined && a.x === b?.x && a.y === b.y;

/** How often a list has a cell. */
export const countOf = (cell: Spot | undefined, cells: readonly Spot[]): number =>
  cells.filter((one) => sameCell(one, cell)).length;

/** Whether a cell is beyond the edge of a board. */
export const isOff = ({ x, y }: Spot, { width, height }: Size): boolean =>
  x < 0 || y < 0 || x >= width || y >= height;

/** Where a cell is on a board whose edges meet. */
export const wrap = ({ x, y }: Spot, { width, height }: Size): Spot => ({
  x: ((x % width) + width) % width,
  y: ((y % height) + height) % height,
});

/** The next cell in a direction. `up` adds 1 to y. */
export const step = ({ x, y }: Spot, way: (typeof WAYS)[number]): Spot => ({
  x: x + Number(way === 'right') - Number(way === 'left'),
  y: y + Number(way === 'up') - Number(way === 'down'),
});

/**
 * The four cells beside one, on the board or not.
 * @param wrapping - the board, if its edges meet
 */
export const neighbours = (cell: Spot, wrapping?: Size | false): Spot[] =>
  WAYS.map((way) => (wrapping ? wrap(step(cell, way), wrapping) : step(cell, way)));

/** The straight steps from one cell to another. */
export const stepsBetween = (a: Spot, b: Spot): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** The cells of a board that are in none of some lists, row by row. */
export function freeCells({ width, height }: Size, ...taken: readonly (readonly Spot[])[]): Spot[] {
  const held = new Set(taken.flat().map(({ x, y }) => `${x},${y}`));
  const cells: Spot[] = [];
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) if (!held.has(`${x},${y}`)) cells.push({ x, y });
  return cells;
}
