import { groupBy } from '@rulewright/spec';
import type { Cell } from '../messages/index.js';
import { cellKey } from './geometry.js';

/** The side of a chunk of terrain, in cells. */
export const CHUNK_SIZE = 32;

/** The coordinates of the chunk that a cell is in. */
export function chunkOf([x, y]: Cell): Cell {
  return [Math.floor(x / CHUNK_SIZE), Math.floor(y / CHUNK_SIZE)];
}

/** Cells, grouped under the keys of their chunks. */
export function byChunk(cells: Iterable<Cell>): Map<string, Cell[]> {
  return groupBy(cells, (cell) => cellKey(chunkOf(cell)));
}

/** Every cell of a chunk. */
export function cellsOf([x, y]: Cell): Cell[] {
  return Array.from({ length: CHUNK_SIZE ** 2 }, (_, index) => [
    x * CHUNK_SIZE + (index % CHUNK_SIZE),
    y * CHUNK_SIZE + Math.floor(index / CHUNK_SIZE),
  ]);
}
