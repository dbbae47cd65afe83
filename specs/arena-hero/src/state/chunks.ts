import type { Cell } from '../messages/index.js';

/** The side of a chunk of terrain, in cells. */
export const CHUNK_SIZE = 32;

/** The coordinates of the chunk that a cell is in. */
export function chunkOf([x, y]: Cell): Cell {
  return [Math.floor(x / CHUNK_SIZE), Math.floor(y / CHUNK_SIZE)];
}

/** The natural points that a chunk has when it is full. The four around the origin have most. */
export function quotaOf([x, y]: Cell): number {
  const axis = (c: number): number => (c >= 0 ? c : -c - 1);
  return Math.max(2, Math.floor(128 / (8 + axis(x) + axis(y))));
}

/** Every cell of a chunk. */
export function cellsOf([x, y]: Cell): Cell[] {
  return Array.from({ length: CHUNK_SIZE ** 2 }, (_, index) => [
    x * CHUNK_SIZE + (index % CHUNK_SIZE),
    y * CHUNK_SIZE + Math.floor(index / CHUNK_SIZE),
  ]);
}
