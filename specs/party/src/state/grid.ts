import type { Cell, PartyParameters, Range } from '../messages/index.js';

export const sameCell = (a: Cell, b: Cell): boolean => a.x === b.x && a.y === b.y;

/** In a straight line. */
export const distance = (a: Cell, b: Cell): number =>
  Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/** The fewest steps, diagonal ones included. */
export const steps = (a: Cell, b: Cell): number =>
  Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

/** The fewest steps along the axes. */
export const straightSteps = (a: Cell, b: Cell): number =>
  Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** The least movement that leads from one cell to another. */
export function leastCost(a: Cell, b: Cell, { diagonalCost }: PartyParameters): number {
  const diagonals = straightSteps(a, b) - steps(a, b);
  return steps(a, b) + diagonals * (diagonalCost - 1);
}

const RANGES = { Close: 'closeRange', Near: 'nearRange', Far: 'farRange' } as const;

/** A range, in cells. */
export function cellsIn(range: Range, p: PartyParameters): number {
  return p[RANGES[range]];
}

/** A distance in words. */
export const inCells = (count: number): string => `${count} cell${count === 1 ? '' : 's'}`;

/** Whether a cell is in the rectangle that two others span, or within a margin of it. */
export function isBetween(cell: Cell, a: Cell, b: Cell, margin: number): boolean {
  const spans = (axis: 'x' | 'y'): boolean =>
    cell[axis] >= Math.min(a[axis], b[axis]) - margin &&
    cell[axis] <= Math.max(a[axis], b[axis]) + margin;
  return spans('x') && spans('y');
}
