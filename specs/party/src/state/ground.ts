import type { Cell } from '../messages/index.js';
import type { Fighter } from './encounter.js';
import { distance, isBetween, sameCell, steps, straightSteps } from './grid.js';

type Offset = readonly [number, number];

const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

const CORNERS = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
] as const;

/** A walk of so many straight steps has left any ring that entities form in play. */
const OUT_IN_THE_OPEN = 6;

/** What lies between an entity and its target. Whoever is on another cell is in the way, even the fallen. */
export class Ground {
  private readonly obstacles: Cell[];
  private readonly taken: Cell[];

  constructor(
    private readonly from: Cell,
    private readonly goal: Cell,
    everyone: Fighter[],
  ) {
    this.obstacles = everyone
      .map(({ position }) => position)
      .filter((cell) => !sameCell(cell, from) && !sameCell(cell, goal));
    this.taken = [from, goal, ...this.obstacles];
  }

  /** How many stand in the rectangle that the two span, or up to so many cells outside it. */
  crowd(margin = 0): number {
    return this.obstacles.filter((cell) => isBetween(cell, this.from, this.goal, margin)).length;
  }

  /**
   * Whether any way to find a route gets nearer with this movement: a neighbouring cell is free and
   * nearer, straight steps lead to one that is nearer by every measure, and neither is walled in.
   */
  hasWayRound(movement: number): boolean {
    const { from, goal } = this;
    const isNearer = (cell: Cell): boolean =>
      [distance, steps, straightSteps].every((one) => one(cell, goal) < one(from, goal));
    return (
      this.nearerNeighbour() !== undefined &&
      this.leadsTo(from, Math.min(OUT_IN_THE_OPEN, Math.floor(movement)), isNearer) &&
      !this.isWalledIn(from) &&
      !this.isWalledIn(goal)
    );
  }

  /** A free cell beside the entity that is nearer to its target, in a straight line. */
  nearerNeighbour(): Cell | undefined {
    const { from, goal } = this;
    return this.around(from, [...SIDES, ...CORNERS]).find(
      (cell) => distance(cell, goal) < distance(from, goal),
    );
  }

  private isWalledIn(cell: Cell): boolean {
    const isClear = ([dx, dy]: Offset): boolean =>
      !this.taken.some(
        (one) =>
          !sameCell(one, cell) &&
          isBetween(
            one,
            cell,
            { x: cell.x + dx * OUT_IN_THE_OPEN, y: cell.y + dy * OUT_IN_THE_OPEN },
            0,
          ),
      );
    return (
      !SIDES.some(isClear) &&
      !this.leadsTo(cell, OUT_IN_THE_OPEN, (_, walked) => walked === OUT_IN_THE_OPEN)
    );
  }

  /** Whether up to so many straight steps lead to a wanted free cell, by its shortest way. */
  private leadsTo(
    start: Cell,
    most: number,
    wanted: (cell: Cell, walked: number) => boolean,
  ): boolean {
    const keyOf = ({ x, y }: Cell): number => (x - start.x) * 4 * OUT_IN_THE_OPEN + (y - start.y);
    const seen = new Set([keyOf(start)]);
    const isNew = (cell: Cell): boolean => seen.size < seen.add(keyOf(cell)).size;
    let front = [start];
    for (let walked = 1; walked <= most; walked++) {
      front = front.flatMap((cell) => this.around(cell, SIDES).filter(isNew));
      if (front.some((cell) => wanted(cell, walked))) return true;
    }
    return false;
  }

  private around({ x, y }: Cell, offsets: readonly Offset[]): Cell[] {
    return offsets
      .map(([dx, dy]) => ({ x: x + dx, y: y + dy }))
      .filter((cell) => !this.taken.some((one) => sameCell(one, cell)));
  }
}
