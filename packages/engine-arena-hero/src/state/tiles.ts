import type { Cell } from '@rulewright/spec-arena-hero/messages';
import type { EntityState, State, Tile } from './state.js';

/** The occupants of every empty cell. */
export const nobody: readonly EntityState[] = [];

function emptyTile(position: Cell): Tile {
  return { position, obstacle: false, point: false, pile: 0, occupants: nobody };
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

/** Those on a cell who pass a test. Most cells hold one or none, which needs no new list. */
export function occupantsWho(
  state: State,
  cell: Cell,
  test: (occupant: EntityState) => boolean,
): readonly EntityState[] {
  const occupants = occupantsAt(state, cell);
  if (occupants.length > 1) return occupants.filter(test);
  return occupants.every(test) ? occupants : nobody;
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
