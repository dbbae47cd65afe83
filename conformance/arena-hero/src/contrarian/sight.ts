import type { Cell } from '@rulewright/spec-arena-hero/messages';
import type { Board, Side } from './board.js';
import { distance, keyOf, shifted } from './grid.js';
import { visionOf } from './stats.js';

/** Gives the test of whether a player sees a cell. */
export function sightOf(board: Board, side: Side): (cell: Cell) => boolean {
  const eyes = board.pieces
    .filter((piece) => piece.side === side)
    .map((piece) => ({
      at: piece.at,
      radius: visionOf(board.rules, piece.kind === 'CORE' ? 'CORE' : piece.type),
    }));
  return (cell) =>
    eyes.some(({ at, radius }) => distance(at, cell) <= radius && isClear(board, side, at, cell));
}

/** Tests each cell of the box between two cells against the segment that joins their centres. */
function isClear(board: Board, side: Side, from: Cell, to: Cell): boolean {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const [width, height] = [Math.abs(dx), Math.abs(dy)];
  for (let x = 0; x <= width; x++) {
    for (let y = 0; y <= height; y++) {
      const stepsLeft = width - x + (height - y);
      // Below 0 the segment crosses the cell's square, and at 0 it touches a corner.
      const gap = 2 * Math.abs(x * height - y * width) - (width + height);
      if (gap > 0 || stepsLeft === 0 || x + y === 0) continue;
      if (!board.obstacles.has(keyOf(shifted(from, [x * Math.sign(dx), y * Math.sign(dy)]))))
        continue;
      const flanksTarget = gap === 0 && stepsLeft === 1;
      if (!flanksTarget || !showsFlanked(board, side, keyOf(to))) return false;
    }
  }
  return true;
}

function showsFlanked({ obstacles, choose }: Board, side: Side, key: string): boolean {
  return (
    obstacles.has(key) && choose.reading('obstacle-past-flanked-corner', side.id, key) === 'shown'
  );
}
