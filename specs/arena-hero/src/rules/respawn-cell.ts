import { Chapter, type Span } from '@rulewright/spec';
import type { Cell, Core } from '../messages/index.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaTrace } from '../shapes.js';
import type { Board } from '../state/board.js';
import {
  cellKey,
  distance,
  inBounds,
  offset,
  ring,
  shifted,
  surrounding,
} from '../state/geometry.js';
import { sharesCells } from '../state/stats.js';
import type { Tick } from '../state/tick.js';
import { counted } from './counted.js';
import { allLegal } from './legal.js';

/** The passable cells that a new Core needs around it. */
const LEAST_EXITS = 2;
/** The free cells with which a large ring counts as open. */
const OPEN_RING = 100;

export const chapter = new Chapter<ArenaParameters>({ needs: ['respawn'] });

export const respawnCell = chapter.clause({
  id: 'respawn.cell',
  title: 'Where a new Core may go',
  text: () =>
    'A new Core goes on empty terrain inside the world, with no enemy on it and at least ' +
    `${LEAST_EXITS} passable cells around it.`,
  rule: (cell: Cell, ownerId: string, board: Board, passable: (cell: Cell) => boolean): boolean =>
    isEmptyTerrain(cell, board, passable) &&
    hasNoEnemy(cell, ownerId, board) &&
    hasExits(cell, passable),
  mistakes: {
    'allows a natural point': (cell, ownerId, board, passable) =>
      passable(cell) && hasNoEnemy(cell, ownerId, board) && hasExits(cell, passable),
    "allows an enemy's cell": (cell, _ownerId, board, passable) =>
      isEmptyTerrain(cell, board, passable) && hasExits(cell, passable),
    'allows a dead end': (cell, ownerId, board, passable) =>
      isEmptyTerrain(cell, board, passable) && hasNoEnemy(cell, ownerId, board),
  },
  legal: () => ({
    'always says no':
      'Any one attempt may be delayed. A run in which nearly all are is inconclusive.',
  }),
});

function isEmptyTerrain(cell: Cell, board: Board, passable: (cell: Cell) => boolean): boolean {
  return passable(cell) && !board.points.has(cellKey(cell));
}

function hasNoEnemy(cell: Cell, ownerId: string, board: Board): boolean {
  return board.at(cell).every(({ owner_id }) => owner_id === ownerId);
}

function hasExits(cell: Cell, passable: (cell: Cell) => boolean): boolean {
  return surrounding(cell).filter(passable).length >= LEAST_EXITS;
}

export const respawnWorker = chapter.clause({
  id: 'respawn.worker',
  title: 'Where its Worker may go',
  text: (p) =>
    sharesCells(p)
      ? "Its Worker goes on the Core's cell or on a passable one next to it, with no enemy there."
      : "Its Worker goes on a passable cell next to the Core's, with nobody else there.",
  /** @param hasRoom - whether a cell is passable and not full */
  rule: (cell: Cell, core: Core, board: Board, hasRoom: (cell: Cell) => boolean): boolean =>
    hasRoom(cell) &&
    offset(core.position, cell).every((steps) => Math.abs(steps) <= 1) &&
    hasNoEnemy(cell, core.owner_id, board),
});

export const respawnDistance = chapter.clause({
  id: 'respawn.distance',
  title: 'New Cores keep their distance',
  text: (p) => {
    const ringOf = { least: p.respawnMinDistance, most: p.respawnMaxDistance };
    return (
      `A new Core is ${inSteps(ringOf)} from the nearest living Core, wherever that ring is open: ` +
      `it must have at least ${counted(leastFreeCells(ringOf), 'free cell')}. A Core that is ` +
      'placed earlier in the same Tick may count as living, or not.'
    );
  },
  rule: (p: ArenaParameters): Span => ({ least: p.respawnMinDistance, most: p.respawnMaxDistance }),
  legal: () =>
    allLegal(
      'A narrower ring lies within the right one.',
      'has least too high',
      'has most too low',
      'reads respawnMinDistance too high',
      'reads respawnMaxDistance too low',
    ),
});

export const onPile = chapter.openPoint({
  id: 'open.respawn-on-pile',
  needs: ['economy'],
  when: (p) => p.cargoPiles,
  question: 'Is a cell with only a pile empty terrain for a new Core?',
  readings: { no: 'No.', yes: 'Yes.' },
});

export function inSteps({ least, most }: Span): string {
  return least === most ? counted(least, 'step') : `${least} to ${most} steps`;
}

/** The free cells with which a ring counts as open. For a small ring, half of its cells do. */
export function leastFreeCells({ least, most }: Span): number {
  return Math.min(OPEN_RING, (least + most) * (most - least + 1));
}

export function passableIn({ board }: Tick, trace: ArenaTrace): (cell: Cell) => boolean {
  return (cell) => inBounds(cell, trace.declared) && !board.isObstacle(cell);
}

export function roomIn(tick: Tick, trace: ArenaTrace): (cell: Cell) => boolean {
  const passable = passableIn(tick, trace);
  return (cell) => passable(cell) && tick.board.at(cell).length < trace.parameters.cellCapacity;
}

/** Whether the nearest of some Cores is at a distance within the span. */
export function inRing(cell: Cell, cores: readonly Core[], { least, most }: Span): boolean {
  const nearest = cores.reduce((min, one) => Math.min(min, distance(cell, one.position)), Infinity);
  return nearest >= least && nearest <= most;
}

/** The cells on which every reading allows a new Core, if these Cores are the living ones. */
export function* freeCells(cores: readonly Core[], tick: Tick, trace: ArenaTrace): Generator<Cell> {
  const { board } = tick;
  const span = trace.decide(respawnDistance);
  const passable = passableIn(tick, trace);
  const isFree = (cell: Cell): boolean =>
    (cores.length === 0 || inRing(cell, cores, span)) &&
    !board.piles.has(cellKey(cell)) &&
    trace.decide(respawnCell, cell, 'nobody', board, passable);
  const centres: Cell[] = cores.length > 0 ? cores.map(({ position }) => position) : [[0, 0]];
  for (const centre of centres) {
    for (let n = 0; n <= span.most - span.least; n++) {
      // Ticks begin at either edge in turn, so that a comparison of two editions sees a change in both.
      const steps = tick.number % 2 === 1 ? span.least + n : span.most - n;
      for (const cell of ring(centre, steps, steps)) if (isFree(cell)) yield cell;
    }
  }
}

/** Where a player's new Core goes when no engine has chosen. */
export function firstCoreCell(_playerId: string, tick: Tick, trace: ArenaTrace): Cell | undefined {
  const passable = passableIn(tick, trace);
  const vacant = (cell: Cell): boolean => passable(cell) && tick.board.at(cell).length === 0;
  for (const cell of freeCells(tick.board.livingCores(), tick, trace)) {
    if (sharesCells(trace.parameters) || surrounding(cell).some(vacant)) return cell;
  }
  return undefined;
}

/** Where a new Core's Worker goes when no engine has chosen: the first cell that the rule allows. */
export function firstWorkerCell(_id: string, core: Core, tick: Tick, trace: ArenaTrace): Cell {
  const hasRoom = roomIn(tick, trace);
  const farOff = shifted(core.position, [2, 0]);
  const allowed = [farOff, core.position, ...surrounding(core.position)].find((cell) =>
    trace.decide(respawnWorker, cell, core, tick.board, hasRoom),
  );
  return allowed ?? farOff;
}
