import { ANYONE, Chapter } from '@rulewright/spec';
import type { Cell } from '../messages/index.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaPhase, ArenaTrace } from '../shapes.js';
import type { Board } from '../state/board.js';
import { byChunk, cellsOf, CHUNK_SIZE, chunkOf } from '../state/chunks.js';
import { cellKey, inBounds, sameCell } from '../state/geometry.js';
import type { Tick } from '../state/tick.js';

const QUOTA = { least: 2, dividend: 128, offset: 8 };

export const chapter = new Chapter<ArenaParameters>({
  needs: ['refill'],
  when: (p) => p.finiteResources,
});

export const refillPeriod = chapter.clause({
  id: 'refill.period',
  title: 'When new points appear',
  text: (p) =>
    `New points appear only at the end of a Tick that is a multiple of ${p.refillPeriod}. The ` +
    'points that exist stay where they are.',
  rule: (tick: number, p: ArenaParameters): boolean =>
    p.finiteResources && tick % p.refillPeriod === 0,
  mistakes: {
    'goes by the number of the next Tick': (tick, p) => (tick + 1) % p.refillPeriod === 0,
  },
});

export const refillQuota = chapter.clause({
  id: 'refill.quota',
  title: 'How many points a chunk has',
  text: () =>
    `A refill tops each chunk of ${CHUNK_SIZE} by ${CHUNK_SIZE} cells up to its quota, and never ` +
    `beyond. The quota is \`max(${QUOTA.least}, floor(${QUOTA.dividend} / (${QUOTA.offset} + ring)))\`, ` +
    'where the four chunks at the origin are ring 0. Piles do not count.',
  rule: ([x, y]: Cell): number => {
    const ring = (x >= 0 ? x : -x - 1) + (y >= 0 ? y : -y - 1);
    return Math.max(QUOTA.least, Math.floor(QUOTA.dividend / (QUOTA.offset + ring)));
  },
});

export const refillCell = chapter.clause({
  id: 'refill.cell',
  title: 'Where new points may land',
  text: () => 'A new point lands inside the world, and not on an obstacle, a Core or `[0, 0]`.',
  rule: (cell: Cell, inWorld: boolean, board: Board): boolean =>
    inWorld &&
    !board.isObstacle(cell) &&
    !board.at(cell).some(({ kind }) => kind === 'CORE') &&
    !sameCell(cell, [0, 0]),
});

const newCells = chapter.openPoint({
  id: 'open.refill-cells',
  question: 'Where do new points land, and does a chunk that began the Tick below quota gain any?',
  readings: { any: 'Any legal cells will do, and such a chunk may gain up to its quota.' },
});

export const refillPhase: ArenaPhase = {
  id: 'refill',
  when: (p) => p.finiteResources,
  run(tick, trace) {
    const { points } = tick.board;
    trace.cite(refillPeriod, ANYONE, 'point');
    if (points.size < tick.input.world.resources.length) trace.cite(refillPeriod, 'world');
    if (!trace.decide(refillPeriod, tick.number)) return;

    const tested = trace.features.has('refill');
    if (tested) trace.choose(newCells, 'world');
    const added = tested ? trace.free(firstNewPoints, tick, trace) : trace.free(untestedPoints);
    for (const cell of added) points.set(cellKey(cell), cell);
  },
};

/** How many new points one chunk gets. */
export interface Shortfall {
  chunk: Cell;
  /** The points that it still has. */
  kept: number;
  /** The fewest new ones. A chunk that began the Tick below its quota need not get any. */
  least: number;
  most: number;
}

/** The shortfall of each chunk that began the Tick with a point, or has one of these cells. */
export function shortfalls(cells: readonly Cell[], tick: Tick, trace: ArenaTrace): Shortfall[] {
  const before = byChunk(tick.input.world.resources);
  const now = byChunk(tick.board.points.values());
  return [...new Map([...before, ...byChunk(cells)])].map(([key, [sample]]) => {
    const chunk = chunkOf(sample as Cell);
    const quota = trace.decide(refillQuota, chunk);
    const kept = now.get(key)?.length ?? 0;
    const most = Math.max(0, quota - kept);
    return { chunk, kept, least: (before.get(key)?.length ?? 0) >= quota ? most : 0, most };
  });
}

export function mayLandOn(cell: Cell, { board }: Tick, trace: ArenaTrace): boolean {
  return trace.decide(refillCell, cell, inBounds(cell, trace.declared), board);
}

/** Where new points land when no engine has chosen: on the first cells that the rules allow. */
export function firstNewPoints(tick: Tick, trace: ArenaTrace): Cell[] {
  const isFree = (cell: Cell): boolean =>
    !tick.board.isResource(cell) && mayLandOn(cell, tick, trace);
  return shortfalls([], tick, trace).flatMap(({ chunk, least }) =>
    least > 0 ? cellsOf(chunk).filter(isFree).slice(0, least) : [],
  );
}

/** The new points when the feature `refill` is not under test. */
export function untestedPoints(): Cell[] {
  return [];
}
