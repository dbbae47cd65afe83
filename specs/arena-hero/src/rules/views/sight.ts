import type { Clause } from '@rulewright/spec';
import type { Cell, Entity } from '../../messages/index.js';
import type { ArenaParameters } from '../../parameters.js';
import type { ArenaRules } from '../../shapes.js';
import type { Board } from '../../state/board.js';
import { distance, offset, sameCell } from '../../state/geometry.js';
import { roleOf } from '../../state/stats.js';
import { viewCorner, viewLineOfSight, viewRadius } from './clauses.js';

/** What lies on the line between two cells, at worst. */
export type Sight = 'clear' | 'corner' | 'blocked';

/** Follows the line from centre to centre, one crossing of a cell's edge at a time. */
export function sightLine(from: Cell, to: Cell, board: Board, rules: ArenaRules): Sight {
  const [dx, dy] = offset(from, to);
  const [width, height] = [Math.abs(dx), Math.abs(dy)];
  const at = (across: number, down: number): Cell => [
    from[0] + across * Math.sign(dx),
    from[1] + down * Math.sign(dy),
  ];
  let sight: Sight = 'clear';
  for (let across = 0, down = 0; across < width || down < height;) {
    // How far along the line the next upright and the next level edge are, times 2 × width × height.
    const upright = (2 * across + 1) * height;
    const level = (2 * down + 1) * width;
    const onCorner = upright === level;
    if (onCorner && rules.decide(viewCorner, [at(across + 1, down), at(across, down + 1)], board)) {
      sight = 'corner';
    }
    if (upright <= level) across++;
    if (level <= upright) down++;
    const arrived = across === width && down === height;
    if (!arrived && rules.decide(viewLineOfSight, at(across, down), board)) return 'blocked';
  }
  return sight;
}

/** Which cells one player sees. */
export class Eyesight {
  /** The player's living objects. */
  readonly eyes: Entity[];
  private readonly radii: number[];

  constructor(
    playerId: string,
    private readonly board: Board,
    private readonly rules: ArenaRules,
  ) {
    const core = board.coreOf(playerId);
    this.eyes = core ? [core, ...board.unitsOf(playerId)] : [];
    this.radii = this.eyes.map((eye) => rules.decide(viewRadius, roleOf(eye)));
  }

  /** The best line to a cell from any object that is near enough. The cell is seen if it is clear. */
  lineTo(cell: Cell): Sight {
    let best: Sight = 'blocked';
    for (const { position } of this.near(cell)) {
      const line = sightLine(position, cell, this.board, this.rules);
      if (line === 'clear') return line;
      if (line === 'corner') best = line;
    }
    return best;
  }

  /** The clauses by which a cell has this line, the most particular last. */
  deciding(cell: Cell, line: Sight): Clause<ArenaParameters>[] {
    if (line === 'corner') return [viewRadius, viewCorner];
    const hindered = ({ position }: Entity): boolean =>
      line === 'blocked' || isCluttered(position, cell, this.board);
    return this.near(cell).some(hindered) ? [viewRadius, viewLineOfSight] : [viewRadius];
  }

  private near(cell: Cell): Entity[] {
    return this.eyes.filter(({ position }, n) => distance(position, cell) <= (this.radii[n] ?? 0));
  }
}

/** Whether anything stands in the rectangle between two cells, where it could be taken to block. */
function isCluttered(a: Cell, b: Cell, board: Board): boolean {
  for (let x = Math.min(a[0], b[0]); x <= Math.max(a[0], b[0]); x++) {
    for (let y = Math.min(a[1], b[1]); y <= Math.max(a[1], b[1]); y++) {
      const cell: Cell = [x, y];
      if (sameCell(cell, a) || sameCell(cell, b)) continue;
      if (board.isObstacle(cell) || board.at(cell).length > 0) return true;
    }
  }
  return false;
}
