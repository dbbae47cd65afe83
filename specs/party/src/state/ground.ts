import type { Cell } from '../messages/index.js';
import type { Fighter } from './encounter.js';
import { distance, isBetween, sameCell, steps, straightSteps } from './grid.js';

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

  constructor(
    private readonly from: Cell,
    private readonly goal: Cell,
    everyone: Fighter[],
  ) {
    this.obstacles = everyone
      .map(({ position }) => position)
      .filter((cell) => !sameCell(cell, from) && !sameCell(cell, goal));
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
    const gains = (cell: Cell, measure: typeof distance): boolean =>
      measure(cell, goal) < measure(from, goal);
    const ahead = this.walk(from, Math.min(OUT_IN_THE_OPEN, Math.floor(movement))).flat();
    return (
      this.around(from, [...SIDES, ...CORNERS]).some((cell) => gains(cell, distance)) &&
      ahead.some((cell) => [distance, steps, straightSteps].every((one) => gains(cell, one))) &&
      [from, goal].every((cell) => this.walk(cell, OUT_IN_THE_OPEN).at(-1)?.length)
    );
  }

  /** The free cells that one, two and more straight steps first reach. */
  private walk(start: Cell, most: number): Cell[][] {
    const keyOf = ({ x, y }: Cell): number => (x - start.x) * 4 * OUT_IN_THE_OPEN + (y - start.y);
    const seen = new Set([keyOf(start)]);
    const isNew = (cell: Cell): boolean => seen.size < seen.add(keyOf(cell)).size;
    let front = [start];
    return Array.from({ length: most }, () => {
      front = front.flatMap((cell) => this.around(cell, SIDES).filter(isNew));
      return front;
    });
  }

  private around({ x, y }: Cell, offsets: readonly (readonly [number, number])[]): Cell[] {
    const taken = [this.from, this.goal, ...this.obstacles];
    return offsets
      .map(([dx, dy]) => ({ x: x + dx, y: y + dy }))
      .filter((cell) => !taken.some((one) => sameCell(one, cell)));
  }
}
