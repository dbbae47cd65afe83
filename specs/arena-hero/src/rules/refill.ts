import { ANYONE, Chapter, type Clause, groupBy, taking } from '@rulewright/spec';
import { cellsOf, chunkOf, quotaOf } from '../state/chunks.js';
import { cellKey, inBounds, sameCell } from '../state/geometry.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaPhase, ArenaTrace } from '../shapes.js';
import type { Tick } from '../state/tick.js';
import type { Cell } from '../messages/index.js';

export const chapter = new Chapter<ArenaParameters>({
  needs: ['refill'],
  when: (p) => p.finiteResources,
});

const period = chapter.clause({
  id: 'refill.period',
  text: (p) =>
    `New points appear only at the end of a Tick that is a multiple of ${p.refillPeriod}. The ` +
    'points that exist stay where they are.',
});

export const quota = chapter.clause({
  id: 'refill.quota',
  text: () =>
    'A refill tops each chunk of 32 by 32 cells up to its quota, and never beyond. The quota is ' +
    '`max(2, floor(128 / (8 + ring)))`, where the four chunks at the origin are ring 0. Piles do not count.',
});

const legalCell = chapter.clause({
  id: 'refill.cell',
  text: () => 'A new point lands inside the world, and not on an obstacle, a Core or `[0, 0]`.',
});

const choice = chapter.openPoint({
  id: 'open.refill-cells',
  question: 'Where do new points land, and does a chunk that began the Tick below quota gain any?',
  readings: { any: 'Any legal cells will do, and such a chunk may gain up to its quota.' },
});

/** Whether a Tick ends with a refill. */
export function isRefillTick(tick: number, p: ArenaParameters): boolean {
  return p.finiteResources && tick % p.refillPeriod === 0;
}

const byChunk = (cells: Iterable<Cell>): Map<string, Cell[]> =>
  groupBy(cells, (cell) => cellKey(chunkOf(cell)));

export const refill: ArenaPhase = {
  id: 'refill',
  when: (p) => p.finiteResources,
  run(tick, trace) {
    const { board, input, answer } = tick;
    trace.cite(period, ANYONE, 'point');
    if (board.points.size < input.world.resources.length) trace.cite(period, 'world');
    if (!isRefillTick(tick.number, trace.parameters)) return;
    if (!trace.features.has('refill')) return takeAsGiven(tick, trace);
    trace.observe(taking(choice, 'any'));

    const before = byChunk(input.world.resources);
    const left = byChunk(board.points.values());
    const gained = byChunk(
      (answer?.world.resources ?? []).filter((c) => !board.points.has(cellKey(c))),
    );
    for (const [key, [sample = [0, 0]]] of new Map([...before, ...gained])) {
      const chunk = chunkOf(sample as Cell);
      const kept = left.get(key)?.length ?? 0;
      const room = Math.max(0, quotaOf(chunk) - kept);
      const owed = (before.get(key)?.length ?? 0) >= quotaOf(chunk) ? room : 0;
      const points = answer ? (gained.get(key) ?? []) : firstFree(chunk, owed, tick, trace);
      if (owed > 0) trace.cite(quota, key);
      if (points.length < owed || points.length > room) {
        const expected = owed === room ? kept + room : `${kept} to ${kept + room}`;
        report(quota, `chunk ${key}`, 'points', expected, kept + points.length, tick, trace);
      }
      for (const cell of points) {
        trace.cite(legalCell, key);
        if (owed > 0) trace.cite(quota, cellKey(cell), 'point');
        if (!allowed(cell, tick, trace))
          report(legalCell, cellKey(cell), 'point', false, true, tick, trace);
        board.points.set(cellKey(cell), cell);
      }
    }
  },
};

/** Where every Tick ends with a refill, an engine that is not tried on it may add any points. */
function takeAsGiven({ board, answer }: Tick, trace: ArenaTrace): void {
  if (trace.parameters.refillPeriod > 1) return;
  for (const cell of answer?.world.resources ?? []) board.points.set(cellKey(cell), cell);
}

function allowed(cell: Cell, { board }: Tick, trace: ArenaTrace): boolean {
  const underCore = board.at(cell).some(({ kind }) => kind === 'CORE');
  const barred = board.isObstacle(cell) || sameCell(cell, [0, 0]) || underCore;
  return inBounds(cell, trace.declared) && !barred;
}

/** Where the model itself puts new points, when no engine has chosen. */
function firstFree(chunk: Cell, count: number, tick: Tick, trace: ArenaTrace): Cell[] {
  if (count === 0) return [];
  const free = (cell: Cell): boolean => allowed(cell, tick, trace) && !tick.board.isResource(cell);
  return cellsOf(chunk).filter(free).slice(0, count);
}

function report(
  { id }: Clause<ArenaParameters>,
  subject: string,
  field: string,
  expected: unknown,
  actual: unknown,
  tick: Tick,
  trace: ArenaTrace,
): void {
  const mismatch = { subject, field, expected, actual };
  tick.found.push({ ...mismatch, otherwise: id, reach: 'local', decidedBy: [], at: trace.now() });
}
