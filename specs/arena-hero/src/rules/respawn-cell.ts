import { Chapter, type Clause, taking } from '@rulewright/spec';
import { counted } from './counted.js';
import { cellKey, distance, inBounds, offset, ring, surrounding } from '../state/geometry.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaTrace } from '../shapes.js';
import { sharesCells } from '../state/stats.js';
import type { Tick } from '../state/tick.js';
import type { Cell, Core, Entity, Unit } from '../messages/index.js';
import { friends } from '../state/move-graph.js';

/** The free cells from which on a ring counts as open. For a small ring, half of its cells do. */
const OPEN_RING = 100;

export const chapter = new Chapter<ArenaParameters>({ needs: ['respawn'] });

const legalCell = chapter.clause({
  id: 'respawn.cell',
  text: () =>
    'A new Core goes on empty terrain inside the world, with no enemy on it and at least two ' +
    'passable cells around it.',
});

const workerCell = chapter.clause({
  id: 'respawn.worker',
  text: (p) =>
    sharesCells(p)
      ? "Its Worker goes on the Core's cell or on a passable one next to it, with no enemy there."
      : "Its Worker goes on a passable cell next to the Core's, with nobody else there.",
});

const apart = chapter.clause({
  id: 'respawn.distance',
  text: (p) =>
    `A new Core is ${spacing(p)} from the nearest living Core, wherever that ring is open.`,
});

const onPile = chapter.openPoint({
  id: 'open.respawn-on-pile',
  needs: ['economy'],
  when: (p) => p.cargoPiles,
  question: 'Is a cell with only a pile empty terrain for a new Core?',
  readings: { no: 'No.', yes: 'Yes.' },
});

function spacing({ respawnMinDistance: min, respawnMaxDistance: max }: ArenaParameters): string {
  return min === max ? counted(min, 'step') : `${min} to ${max} steps`;
}

function passable(cell: Cell, { board }: Tick, trace: ArenaTrace): boolean {
  return inBounds(cell, trace.declared) && !board.isObstacle(cell);
}

function legalGround(cell: Cell, tick: Tick, trace: ArenaTrace): boolean {
  const ways = surrounding(cell).filter((one) => passable(one, tick, trace));
  return passable(cell, tick, trace) && !tick.board.points.has(cellKey(cell)) && ways.length >= 2;
}

function inRing(cell: Cell, cores: readonly Core[], p: ArenaParameters): boolean {
  const nearest = cores.reduce(
    (least, one) => Math.min(least, distance(cell, one.position)),
    Infinity,
  );
  return nearest >= p.respawnMinDistance && nearest <= p.respawnMaxDistance;
}

/** Cells that any reading allows for a new Core. */
function* freeCells(cores: readonly Core[], tick: Tick, trace: ArenaTrace): Generator<Cell> {
  const p = trace.parameters;
  const centres: Cell[] = cores.length > 0 ? cores.map(({ position }) => position) : [[0, 0]];
  const { respawnMinDistance: min, respawnMaxDistance: max } = p;
  // From each edge of the ring in turn, so that a comparison of two editions sees a change in either.
  const radii = Array.from({ length: max - min + 1 }, (_, n) =>
    tick.number % 2 === 1 ? min + n : max - n,
  );
  for (const centre of centres) {
    for (const steps of radii)
      for (const cell of ring(centre, steps, steps)) {
        const vacant = tick.board.at(cell).length === 0 && !tick.board.isResource(cell);
        const spaced = cores.length === 0 || inRing(cell, cores, p);
        if (vacant && spaced && legalGround(cell, tick, trace)) yield cell;
      }
  }
}

/** Where the model itself puts a new Core, when no engine has chosen. */
export function findCell(tick: Tick, trace: ArenaTrace): Cell | undefined {
  for (const cell of freeCells(tick.board.livingCores(), tick, trace)) {
    if (findWorkerCell(cell, tick, trace)) return cell;
  }
  return undefined;
}

/** Where the model itself puts the Worker of a new Core. */
export function findWorkerCell(home: Cell, tick: Tick, trace: ArenaTrace): Cell | undefined {
  if (sharesCells(trace.parameters)) return home;
  return surrounding(home).find(
    (cell) => passable(cell, tick, trace) && tick.board.at(cell).length === 0,
  );
}

export function checkPlacement(core: Core, worker: Unit, tick: Tick, trace: ArenaTrace): void {
  const alone = (one: Entity): boolean =>
    tick.board.at(one.position).every((it) => friends(it, one));
  const near = offset(core.position, worker.position).every((steps) => Math.abs(steps) <= 1);
  const coreFits = legalGround(core.position, tick, trace) && alone(core);
  const room = sharesCells(trace.parameters) || tick.board.at(worker.position).length === 1;
  const workerFits = near && room && passable(worker.position, tick, trace) && alone(worker);
  check(legalCell, coreFits, core, 'a legal cell', tick, trace);
  check(workerCell, workerFits || !coreFits, worker, 'a legal cell at its Core', tick, trace);
  if (tick.board.piles.has(cellKey(core.position))) trace.observe(taking(onPile, 'yes'));
}

/** A Core placed in this Tick may count as living for the next, or not, and their order is free. */
export function checkDistances(
  placed: Core[],
  veterans: Core[],
  tick: Tick,
  trace: ArenaTrace,
): void {
  const p = trace.parameters;
  if (veterans.length === 0) return;
  for (const core of placed) {
    const others = placed.filter((one) => one !== core);
    const spaced =
      inRing(core.position, veterans, p) ||
      others.some((one) => inRing(core.position, [...veterans, one], p));
    const fits = spaced || !ringIsOpen([...veterans, ...others], tick, trace);
    const expected = `${spacing(p)} from the nearest Core`;
    check(apart, fits, core, expected, tick, trace);
  }
}

function ringIsOpen(cores: readonly Core[], tick: Tick, trace: ArenaTrace): boolean {
  const { respawnMinDistance: min, respawnMaxDistance: max } = trace.parameters;
  const enough = Math.min(OPEN_RING, (min + max) * (max - min + 1));
  const free = new Set<string>();
  for (const cell of freeCells(cores, tick, trace)) {
    if (free.add(cellKey(cell)).size >= enough) return true;
  }
  return false;
}

function check(
  clause: Clause<ArenaParameters>,
  holds: boolean,
  { id, position }: Entity,
  expected: string,
  tick: Tick,
  trace: ArenaTrace,
): void {
  trace.cite(clause, id);
  if (holds) return;
  const mismatch = { subject: id, field: 'position', expected, actual: position };
  tick.found.push({
    ...mismatch,
    otherwise: clause.id,
    reach: 'local',
    decidedBy: [],
    at: trace.now(),
  });
}
