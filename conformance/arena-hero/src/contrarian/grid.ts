import type { Cell, Direction } from '@rulewright/spec-arena-hero/messages';

/** The least and the greatest coordinate of the world. */
export type Bounds = readonly [number, number];

export const chunkSize = 32;

const offsets: Record<Direction, Cell> = {
  UP: [0, -1],
  DOWN: [0, 1],
  LEFT: [-1, 0],
  RIGHT: [1, 0],
};
const cardinal = Object.values(offsets);
const diagonal: Cell[] = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

export function isDirection(value: unknown): value is Direction {
  return typeof value === 'string' && Object.hasOwn(offsets, value);
}

export function keyOf(cell: Cell): string {
  return `${cell[0]},${cell[1]}`;
}

export function same(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function compareCells(a: Cell, b: Cell): number {
  return a[0] - b[0] || a[1] - b[1];
}

export function shifted(cell: Cell, offset: Cell): Cell {
  return [cell[0] + offset[0], cell[1] + offset[1]];
}

export function step(cell: Cell, direction: Direction): Cell {
  return shifted(cell, offsets[direction]);
}

export function neighbours(cell: Cell, diagonals: boolean): Cell[] {
  return (diagonals ? [...cardinal, ...diagonal] : cardinal).map((offset) => shifted(cell, offset));
}

/** Manhattan distance. It is rounded only when it is far too large to matter. */
export function distance(a: Cell, b: Cell): number {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
}

export function within(bounds: Bounds, cell: Cell): boolean {
  return cell.every((coordinate) => coordinate >= bounds[0] && coordinate <= bounds[1]);
}

/** The cells at one Manhattan distance from a centre, starting at an arbitrary one. */
export function* diamond(centre: Cell, radius: number, start: number): Generator<Cell> {
  if (radius === 0) yield centre;
  for (let index = 0; index < 4 * radius; index++) {
    const place = (start + index) % (4 * radius);
    const along = place % radius;
    let offset: Cell = [radius - along, along];
    for (let turn = radius; turn <= place; turn += radius) offset = [-offset[1], offset[0]];
    yield shifted(centre, offset);
  }
}

export function chunkOf(cell: Cell): Cell {
  return [Math.floor(cell[0] / chunkSize), Math.floor(cell[1] / chunkSize)];
}

/** The natural points that a chunk holds when it is full. */
export function quotaOf(chunk: Cell): number {
  const ring = chunk.reduce((sum, index) => sum + (index < 0 ? -index - 1 : index), 0);
  return Math.max(2, Math.floor(128 / (8 + ring)));
}
