import type { Cell, Input } from '@rulewright/spec-arena-hero';
import {
  CHUNK_SIZE,
  cellKey,
  distance,
  offset,
  ring,
  sameCell,
  shifted,
} from '@rulewright/spec-arena-hero/toolkit';
import { cellsIn, cornersOf, isCell, ordersIn } from '../scenes/inputs.js';
import { type Edit, moving, twin } from './edits.js';
import { cellsInPlay } from './idle-beacon.js';

/** The round numbers to which a coordinate is moved when the fault needs it far out. */
const FAR = [7, 8, 15, 16, 24, 31, 32].flatMap((bits) => [2 ** bits, -(2 ** bits) - 8]);

/** Edits that move the whole scene toward the origin. */
export function* shifts(input: Input): Generator<Edit> {
  const [low, high] = cornersOf(cellsInPlay(input));
  const to = (x: number, y: number): Edit =>
    moving((cell) => [cell[0] - low[0] + x, cell[1] - low[1] + y]);
  yield* [to(0, 0), to(1, 0), to(0, 1), to(1, 1)];
  const inChunk = (value: number): number => ((value % CHUNK_SIZE) + CHUNK_SIZE) % CHUNK_SIZE;
  for (const axis of [0, 1] as const) {
    const from = low[axis];
    const span = high[axis] - from;
    const nearby = [0, 1, -1, -2, -3, -span - 1, inChunk(from), inChunk(from) - CHUNK_SIZE];
    for (const value of [...nearby, ...FAR, Math.trunc(from / 2), from - Math.sign(from)]) {
      yield axis === 0 ? to(value, low[1]) : to(low[0], value);
    }
  }
}

/** Edits that draw a scene together. */
export function* contractions(input: Input): Generator<Edit> {
  const cells = [...new Map(cellsInPlay(input).map((cell) => [cellKey(cell), cell])).values()];
  if (cells.length > 30) return;
  for (const axis of [0, 1] as const) {
    const lines = [...new Set(cells.map((cell) => cell[axis]))].sort((a, b) => a - b);
    for (const [index, line] of lines.entries()) {
      const gap = (lines[index + 1] ?? line + 1) - line - 1;
      for (const cut of new Set([gap, gap - 6, Math.ceil(gap / 2), 1])) {
        const by: Cell = axis === 0 ? [-cut, 0] : [0, -cut];
        if (cut > 0 && cut <= gap)
          yield moving((cell) => (cell[axis] > line ? shifted(cell, by) : cell));
      }
    }
  }
  const [, edge] = cornersOf(cells);
  const { objects } = input.world;
  for (const one of objects.length > 12 ? [] : objects) {
    if (cellsIn(input).filter((cell) => sameCell(cell, one.position)).length > 1) {
      yield (copy) => (twin(copy, one).position = shifted(edge, [1, 1]));
    }
  }
  for (const { actor, action } of ordersIn(input)) {
    const aim = action.expected_cell;
    const ranger = objects.find(({ id }) => id === actor);
    if (!ranger || !isCell(aim)) continue;
    const step = offset(ranger.position, aim).map(Math.sign) as Cell;
    yield (copy) => (twin(copy, ranger).position = shifted(ranger.position, step));
  }
  // What only has to be somewhere, such as a Core, moves in beside the rest.
  const taken = new Set(cells.map(cellKey));
  for (const stray of cells.length > 16 ? [] : cells) {
    const [corner] = cornersOf(cells.filter((cell) => cell !== stray));
    const free = ring(corner, 0, 3).filter(
      ([x, y]) => x >= corner[0] && y >= corner[1] && !taken.has(cellKey([x, y])),
    );
    for (const spot of free.filter((cell) => distance(cell, stray) > 0).slice(0, 4)) {
      yield moving((cell) => (sameCell(cell, stray) ? spot : cell));
    }
  }
}
