import type { Cell } from '@rulewright/spec-arena-hero/messages';
import type { EntityState, PlayerState, State, Tile } from '../state/state.js';
import { openTile } from '../state/tiles.js';

const visionOf = {
  WORKER: 'workerVision',
  VANGUARD: 'vanguardVision',
  RANGER: 'rangerVision',
} as const;

/** The tiles that any of a player's entities sees. Cells with no tile have nothing to show. */
export function visibleTiles(state: State, player: PlayerState): Set<Tile> {
  // The Beacon can lie on a cell that holds nothing else.
  openTile(state, state.beacon.position);
  const seen = new Set<Tile>();
  if (player.core !== undefined) look(state, player.core, seen);
  for (const unit of player.units) look(state, unit, seen);
  return seen;
}

/** How far an entity sees, as a Manhattan distance. */
export function visionRadius(state: State, viewer: EntityState): number {
  const { parameters } = state;
  return viewer.kind === 'CORE' ? parameters.coreVision : parameters[visionOf[viewer.type]];
}

/** Whether the line between two cell centres touches nothing on the way that blocks sight. */
export function hasLineOfSight(state: State, from: Cell, to: Cell): boolean {
  const { steps } = state;
  const columns = Math.abs(to[0] - from[0]);
  const rows = Math.abs(to[1] - from[1]);
  const stepX = Math.sign(to[0] - from[0]);
  const stepY = Math.sign(to[1] - from[1]);
  let x = from[0];
  let y = from[1];
  // Negative when the line next leaves its cell by a side, positive by the top or bottom.
  let lean = rows - columns;
  while (x !== to[0] || y !== to[1]) {
    const sideways = lean <= 0;
    const vertically = lean >= 0;
    if (sideways && vertically && steps.isCornerBlocked(state, [x + stepX, y], [x, y + stepY])) {
      return false;
    }
    if (sideways) {
      x += stepX;
      lean += 2 * rows;
    }
    if (vertically) {
      y += stepY;
      lean -= 2 * columns;
    }
    if ((x !== to[0] || y !== to[1]) && steps.blocksSight(state, x, y)) return false;
  }
  return true;
}

/** Whether a line is stopped at the corner where these two cells meet. */
export function isCornerBlocked(state: State, one: Cell, other: Cell): boolean {
  const { steps } = state;
  return steps.blocksSight(state, one[0], one[1]) || steps.blocksSight(state, other[0], other[1]);
}

/** Whether a cell hides what is behind it. It takes bare coordinates, being the hottest step. */
export function blocksSight(state: State, x: number, y: number): boolean {
  return state.tiles.get(x, y)?.obstacle === true;
}

function look(state: State, viewer: EntityState, seen: Set<Tile>): void {
  const from = viewer.position;
  const radius = state.steps.visionRadius(state, viewer);
  for (let dx = -radius; dx <= radius; dx++) {
    const height = radius - Math.abs(dx);
    for (let dy = -height; dy <= height; dy++) {
      const tile = state.tiles.get(from[0] + dx, from[1] + dy);
      if (tile === undefined || seen.has(tile)) continue;
      if (state.steps.hasLineOfSight(state, from, tile.position)) seen.add(tile);
    }
  }
}
