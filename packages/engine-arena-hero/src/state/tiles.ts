import type { Cell } from '@rulewright/spec-arena-hero/wire';
import type { EntityState, State, Tile } from './state.js';

const nobody: readonly EntityState[] = Object.freeze([]);

function emptyTile(position: Cell): Tile {
  return { position, obstacle: false, point: false, pile: 0, occupants: [] };
}

/** The tile of a cell, if it has one. */
export function tileAt(state: State, cell: Cell): Tile | undefined {
  return state.tiles.get(cell[0], cell[1]);
}

/** The tile of a cell, created if need be so that it can be changed. */
export function openTile(state: State, cell: Cell): Tile {
  return state.tiles.open(cell, emptyTile);
}

/** Who is on a cell, in no particular order. Later moves and deaths leave the list as it was. */
export function occupantsAt(state: State, cell: Cell): readonly EntityState[] {
  return tileAt(state, cell)?.occupants ?? nobody;
}

/** Whether a cell is an obstacle. */
export function isObstacle(state: State, cell: Cell): boolean {
  return tileAt(state, cell)?.obstacle === true;
}

/** Whether a cell holds a natural point, a pile or both. */
export function isResource(state: State, cell: Cell): boolean {
  const tile = tileAt(state, cell);
  return tile !== undefined && (tile.point || tile.pile > 0);
}
