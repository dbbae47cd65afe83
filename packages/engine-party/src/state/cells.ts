import type { Cell } from '@rulewright/spec-party/messages';

/** Absorbs the rounding in sums of a fractional `diagonalCost`. */
export const MOVEMENT_TOLERANCE = 1e-9;

/** The key of a cell in `occupiedCells`. */
export function cellKey({ x, y }: Cell): string {
  return `${x},${y}`;
}

/** Whether the two have the same coordinates. */
export function sameCell(one: Cell, other: Cell): boolean {
  return one.x === other.x && one.y === other.y;
}

/** Whether it is there, with coordinates that arithmetic can tell from their neighbours. */
export function isCell(cell: Cell | undefined): cell is Cell {
  return Number.isSafeInteger(cell?.x) && Number.isSafeInteger(cell?.y);
}
