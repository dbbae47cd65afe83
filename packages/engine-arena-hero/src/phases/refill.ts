import type { Cell } from '@rulewright/spec-arena-hero/messages';
import { isInBounds, sameCell } from '../state/cells.js';
import { Grid } from '../state/grid.js';
import { HashStream } from '../state/hash-stream.js';
import type { State } from '../state/state.js';
import { openTile, tileAt } from '../state/tiles.js';

const chunkSide = 32;
const chunkArea = chunkSide * chunkSide;

/**
 * Phase: chunks are topped up to their quota of natural points. An endless map cannot be filled
 * whole, so only the chunks that began the Tick with a point take part.
 */
export function refillResources(state: State): void {
  const { steps } = state;
  if (!steps.isRefillTick(state)) return;
  const chunks = new Grid<{ chunk: Cell; points: number }>(state.input.world.resources.length);
  for (const cell of state.input.world.resources) {
    const tally = chunks.open(steps.chunkOf(state, cell), (chunk) => ({ chunk, points: 0 }));
    if (tileAt(state, cell)?.point) tally.points += 1;
  }
  for (const { chunk, points } of chunks.values()) {
    steps.refillChunk(state, chunk, steps.chunkQuota(state, chunk) - points);
  }
}

/** Whether this Tick ends with a refill. */
export function isRefillTick(state: State): boolean {
  return state.parameters.finiteResources && state.tick % state.parameters.refillPeriod === 0;
}

/** The coordinates of the chunk that a cell is in. */
export function chunkOf(_state: State, [x, y]: Cell): Cell {
  return [Math.floor(x / chunkSide), Math.floor(y / chunkSide)];
}

/** The natural points that a chunk should have. The four around the origin are the richest. */
export function chunkQuota(_state: State, [x, y]: Cell): number {
  const ring = (x < 0 ? -x - 1 : x) + (y < 0 ? -y - 1 : y);
  return Math.max(2, Math.floor(128 / (8 + ring)));
}

/** Adds `missing` points to a chunk, or as many as it has cells for. */
export function refillChunk(state: State, chunk: Cell, missing: number): void {
  if (missing <= 0) return;
  const random = new HashStream('refill', state.tick, ...chunk);
  for (let added = 0; added < missing; added++) {
    const cell = findRefillCell(state, chunk, random);
    if (cell === undefined) return;
    openTile(state, cell).point = true;
  }
}

/** Whether a new point may land on a cell. */
export function isRefillCell(state: State, cell: Cell): boolean {
  if (!isInBounds(state, cell) || sameCell(cell, [0, 0])) return false;
  const tile = tileAt(state, cell);
  if (tile === undefined) return true;
  return !tile.obstacle && !tile.point && tile.occupants.every((each) => each.kind !== 'CORE');
}

function findRefillCell(state: State, chunk: Cell, random: HashStream): Cell | undefined {
  const first = random.below(chunkArea);
  // An odd stride shares no factor with the area, so it visits every cell once.
  const stride = random.below(chunkArea) | 1;
  for (let step = 0; step < chunkArea; step++) {
    const index = (first + step * stride) % chunkArea;
    const x = chunk[0] * chunkSide + (index % chunkSide);
    const y = chunk[1] * chunkSide + Math.floor(index / chunkSide);
    if (state.steps.isRefillCell(state, [x, y])) return [x, y];
  }
  return undefined;
}
