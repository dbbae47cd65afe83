import type { Cell } from '@rulewright/spec-arena-hero/messages';
import { cores, type Board } from './board.js';
import { chunkOf, chunkSize, keyOf, quotaOf, same, shifted, step, within } from './grid.js';

/** Adds natural points to chunks, in the Ticks when that is due. */
export function refill(board: Board): void {
  if (!board.rules.finiteResources || board.tick % board.rules.refillPeriod !== 0) return;
  const standing = [...board.points.values()].map(chunkOf);
  const consumed = board.emptied.map(chunkOf);
  const chunks = [...standing, ...consumed, ...furtherChunks(board)];
  for (const chunk of new Map(chunks.map((entry) => [keyOf(entry), entry])).values()) {
    const count = (list: Cell[]): number => list.filter((other) => same(other, chunk)).length;
    plant(
      board,
      chunk,
      pointsOwed(board, chunk, quotaOf(chunk) - count(standing), count(consumed)),
    );
  }
}

function furtherChunks(board: Board): Cell[] {
  const scope = board.choose.reading('refill-scope');
  if (scope === 'chunks-with-points') return [];
  const inhabited = board.pieces.map((piece) => chunkOf(piece.at));
  if (scope === 'inhabited-chunks') return inhabited;
  return [...inhabited, [0, 0], step(inhabited[0] ?? [0, 0], 'LEFT')];
}

function pointsOwed({ choose }: Board, chunk: Cell, missing: number, consumed: number): number {
  if (missing === consumed) return missing;
  switch (choose.reading('refill-below-quota', keyOf(chunk))) {
    case 'to-quota':
      return missing;
    case 'consumed-only':
      return consumed;
    case 'one-point':
      return 1;
    case 'nothing':
      return 0;
  }
}

function plant(board: Board, chunk: Cell, owed: number): void {
  if (owed === 0) return;
  const allCores = cores(board);
  const goal = board.points.size + owed;
  for (const cell of candidates(board, chunk)) {
    const key = keyOf(cell);
    const legal =
      key !== '0,0' &&
      within(board.bounds, cell) &&
      same(chunkOf(cell), chunk) &&
      !board.obstacles.has(key) &&
      !allCores.some((core) => same(core.at, cell));
    if (legal) board.points.set(key, cell);
    if (board.points.size === goal) return;
  }
}

/** Every cell of a chunk, best first. Avoided cells come last, as the count outranks any taste. */
function* candidates(board: Board, chunk: Cell): Generator<Cell> {
  const { choose, beacon } = board;
  const about = keyOf(chunk);
  const disputed = [
    ['refill-on-pile', [...board.piles.values()].map((pile) => pile.position)],
    ['refill-on-carried-beacon', beacon.carrier ? [beacon.at] : []],
    [
      'refill-on-migration-target',
      cores(board).flatMap(({ at, migration }) =>
        migration ? [step(at, migration.direction)] : [],
      ),
    ],
  ] as const;
  const avoided: Cell[] = [];
  for (const [freedom, cells] of disputed) {
    if (choose.reading(freedom, about) === 'sought') yield* cells;
    else avoided.push(...cells);
  }
  for (const cell of plainCandidates(board, chunk)) {
    if (!avoided.some((other) => same(other, cell))) yield cell;
  }
  yield* avoided;
}

function* plainCandidates(board: Board, chunk: Cell): Generator<Cell> {
  const taste = board.choose.reading('refill-cell', keyOf(chunk));
  if (taste === 'just-emptied') yield* board.emptied;
  if (taste === 'under-objects') yield* [board.beacon.at, ...board.pieces.map((piece) => piece.at)];
  const area = chunkSize * chunkSize;
  const seed = taste === 'first-free' ? 0 : board.choose.number('refill', keyOf(chunk));
  // An odd stride visits every cell, because the area is a power of two.
  const stride = (seed >>> 16) | 1;
  const corner: Cell = [chunk[0] * chunkSize, chunk[1] * chunkSize];
  for (let index = 0; index < area; index++) {
    const place = (seed + index * stride) % area;
    yield shifted(corner, [place % chunkSize, Math.floor(place / chunkSize)]);
  }
}
