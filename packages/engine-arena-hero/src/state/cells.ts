import type { Cell, Direction } from '@rulewright/spec-arena-hero/messages';
import type { Settings } from './state.js';

/** The four directions. */
export const directions: readonly Direction[] = ['UP', 'DOWN', 'LEFT', 'RIGHT'];

/** The cell one step away. */
export function neighbour(cell: Cell, direction: Direction): Cell {
  const x = cell[0];
  const y = cell[1];
  switch (direction) {
    case 'UP':
      return [x, y - 1];
    case 'DOWN':
      return [x, y + 1];
    case 'LEFT':
      return [x - 1, y];
    case 'RIGHT':
      return [x + 1, y];
  }
}

/** The four cells that share an edge with this one. */
export function neighbours(cell: Cell): Cell[] {
  return directions.map((direction) => neighbour(cell, direction));
}

/** Whether two cells are the same place. */
export function sameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** The Manhattan distance. */
export function distance(a: Cell, b: Cell): number {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
}

/** Whether a cell is part of the world. */
export function isInBounds({ bounds }: Settings, cell: Cell): boolean {
  return Math.min(cell[0], cell[1]) >= bounds[0] && Math.max(cell[0], cell[1]) <= bounds[1];
}

/** A cell that is safe to hand to the caller. */
export function copyCell(cell: Cell): Cell {
  return [cell[0], cell[1]];
}

/** Orders cells by x and then by y. */
export function byCell(a: Cell, b: Cell): number {
  return a[0] - b[0] || a[1] - b[1];
}
