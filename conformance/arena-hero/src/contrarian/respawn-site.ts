import type { Cell } from '@rulewright/spec-arena-hero/messages';
import { isResource, occupants, type Board } from './board.js';
import { diamond, distance, keyOf, neighbours, same, within } from './grid.js';

/** The readings that decide which cells may take a new Core. */
interface Standard {
  diagonals: boolean;
  resourcesPassable: boolean;
  onBeacon: boolean;
  onPile: boolean;
}

const laxest: Standard = { diagonals: true, resourcesPassable: true, onBeacon: true, onPile: true };
const searchRadius = 64;

/** A cell for a player's new Core, at the right distance from the nearest of `anchors`. */
export function findSite(
  board: Board,
  playerId: string,
  anchors: readonly Cell[],
): Cell | undefined {
  const { choose, rules } = board;
  const standard: Standard = {
    diagonals: choose.reading('respawn-neighbours', playerId) === 'eight',
    resourcesPassable: choose.reading('respawn-resource-neighbour', playerId) === 'passable',
    onBeacon: choose.reading('respawn-on-beacon', playerId) === 'sought',
    onPile: choose.reading('respawn-on-pile', playerId) === 'sought',
  };
  const inRing = (cell: Cell): boolean => {
    const nearest = Math.min(...anchors.map((anchor) => distance(anchor, cell)));
    return (
      anchors.length === 0 ||
      (nearest >= rules.respawnMinDistance && nearest <= rules.respawnMaxDistance)
    );
  };
  const search = (cells: Iterable<Cell>, by: Standard, ringOnly: boolean): Cell | undefined => {
    for (const cell of cells)
      if ((!ringOnly || inRing(cell)) && isLegal(board, cell, by)) return cell;
    return undefined;
  };
  const site =
    search(awkwardCells(board, playerId, standard, inRing), standard, true) ??
    search(ringCells(board, playerId, anchors), standard, true);
  if (site) return site;
  if (anchors.length === 0) return search(openCountry(board, playerId), standard, false);
  // The distance binds as long as any reading finds a cell in the ring.
  const mayStray =
    choose.reading('respawn-with-closed-ring', playerId) === 'elsewhere' &&
    !search(ringCells(board, playerId, anchors), laxest, true);
  return mayStray ? search(openCountry(board, playerId), standard, false) : undefined;
}

function passableAround(
  board: Board,
  cell: Cell,
  diagonals: boolean,
  resourcesPassable: boolean,
): number {
  return neighbours(cell, diagonals).filter(
    (next) =>
      within(board.bounds, next) &&
      !board.obstacles.has(keyOf(next)) &&
      (resourcesPassable || !isResource(board, next)),
  ).length;
}

function isLegal(board: Board, cell: Cell, standard: Standard): boolean {
  const key = keyOf(cell);
  return (
    within(board.bounds, cell) &&
    !board.obstacles.has(key) &&
    !board.points.has(key) &&
    (standard.onPile || !board.piles.has(key)) &&
    (standard.onBeacon || !same(cell, board.beacon.at)) &&
    occupants(board, cell).length === 0 &&
    passableAround(board, cell, standard.diagonals, standard.resourcesPassable) >= 2
  );
}

/** Cells on which readings disagree. Chance alone would hardly ever land on one. */
function* awkwardCells(
  board: Board,
  playerId: string,
  standard: Standard,
  inRing: (cell: Cell) => boolean,
): Generator<Cell> {
  if (standard.onBeacon) yield board.beacon.at;
  if (standard.onPile) for (const pile of board.piles.values()) yield pile.position;
  const taste = board.choose.reading('respawn-cell', playerId);
  if (taste === 'beside-entity')
    for (const piece of board.pieces) yield* neighbours(piece.at, false);
  if (taste !== 'cramped') return;
  yield* [...board.obstacles.values(), ...board.points.values()]
    .flatMap((cell) => neighbours(cell, false))
    .filter(inRing)
    .map((cell) => ({ cell, exits: passableAround(board, cell, false, false) }))
    .sort((a, b) => a.exits - b.exits)
    .map(({ cell }) => cell);
}

function* ringCells(
  { choose, rules }: Board,
  playerId: string,
  anchors: readonly Cell[],
): Generator<Cell> {
  const { respawnMinDistance: least, respawnMaxDistance: most } = rules;
  const taste = choose.reading('respawn-cell', playerId);
  const seed = choose.number('site', playerId);
  const width = most - least + 1;
  const first = seed % Math.max(1, anchors.length);
  const rotated = [...anchors.slice(first), ...anchors.slice(0, first)];
  for (let index = 0; index < width; index++) {
    const offset = taste === 'inner-edge' ? index : (seed + index) % width;
    const radius = taste === 'outer-edge' ? most - index : least + offset;
    for (const anchor of rotated) yield* diamond(anchor, radius, seed >>> 8);
  }
}

function* openCountry({ choose, bounds }: Board, playerId: string): Generator<Cell> {
  const taste = choose.reading('respawn-without-living-core', playerId);
  const coordinate = (axis: string): number => {
    const seed = choose.number('country', axis, playerId);
    const edge = seed % 2 === 0 ? bounds[0] : bounds[1];
    if (taste === 'world-corner') return edge;
    // Adding 0 turns a negative zero into the plain one.
    return taste === 'far-away' ? Math.trunc(edge * (seed / 2 ** 32)) + 0 : 0;
  };
  const centre: Cell = [coordinate('x'), coordinate('y')];
  for (let radius = 0; radius <= searchRadius; radius++) yield* diamond(centre, radius, 0);
}
