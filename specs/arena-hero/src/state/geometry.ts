import type { Cell, Declared, Direction } from '../messages/index.js';

/** The offset of one step in each direction. */
export const STEPS: Readonly<Record<Direction, Cell>> = {
  UP: [0, -1],
  DOWN: [0, 1],
  LEFT: [-1, 0],
  RIGHT: [1, 0],
};

/** The four directions. */
export const DIRECTIONS = Object.keys(STEPS) as readonly Direction[];

/** A cell moved by an offset, `times` over. */
export function shifted(cell: Cell, by: Cell, times = 1): Cell {
  return [cell[0] + by[0] * times, cell[1] + by[1] * times];
}

/** The cell one step away. */
export function neighbour(cell: Cell, direction: Direction): Cell {
  return shifted(cell, STEPS[direction]);
}

const AROUND = [-1, 0, 1]
  .flatMap((dx) => [-1, 0, 1].map((dy): Cell => [dx, dy]))
  .filter(([dx, dy]) => dx !== 0 || dy !== 0);

/** The eight cells that touch a cell. */
export function surrounding(cell: Cell): Cell[] {
  return AROUND.map((by) => shifted(cell, by));
}

/** What must be added to one cell to reach another. */
export function offset(from: Cell, to: Cell): Cell {
  return [to[0] - from[0], to[1] - from[1]];
}

/** The Manhattan distance. */
export function distance(a: Cell, b: Cell): number {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
}

/** The cells whose Manhattan distance from a centre is from `min` to `max`, nearest first. */
export function ring(centre: Cell, min: number, max: number): Cell[] {
  const cells: Cell[] = min === 0 ? [centre] : [];
  for (let radius = min; radius <= max; radius++) {
    for (let i = 0; i < radius; i++) {
      const j = radius - i;
      const offsets: Cell[] = [
        [j, i],
        [-i, j],
        [-j, -i],
        [i, -j],
      ];
      cells.push(...offsets.map((by) => shifted(centre, by)));
    }
  }
  return cells;
}

/** Whether a JSON value is a cell. */
export function isCell(value: unknown): value is Cell {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);
}

/** Whether two cells are one. */
export function sameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** A cell as text, for maps and messages. */
export function cellKey(cell: Cell): string {
  return `[${cell[0]}, ${cell[1]}]`;
}

/** Orders cells by x and then by y. */
export function byCell(a: Cell, b: Cell): number {
  return a[0] - b[0] || a[1] - b[1];
}

/** Orders things by id, lowest first. */
export function byId(a: { id: string }, b: { id: string }): number {
  return a.id < b.id ? -1 : Number(a.id > b.id);
}

/** The lowest and highest coordinate of an engine's world. */
export function extent({ bounds }: Declared): [number, number] {
  return bounds ?? [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER];
}

/** Whether a cell exists in an engine's world. */
export function inBounds([x, y]: Cell, declared: Declared): boolean {
  const [min, max] = extent(declared);
  return x >= min && x <= max && y >= min && y <= max;
}
