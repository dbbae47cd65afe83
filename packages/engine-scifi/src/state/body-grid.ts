import type { Point } from '@rulewright/spec-scifi/messages';
import type { Circle } from '../geometry/points.js';

const CELL_METERS = 2;
const CELLS_PER_ROW = 2 ** 15;

/** Finds the bodies near a point without looking at the others. */
export class BodyGrid<Body extends Circle> {
  readonly #cells = new Map<number, Body[]>();
  #largestRadius = 0;

  constructor(bodies: Iterable<Body>) {
    for (const body of bodies) {
      this.#largestRadius = Math.max(this.#largestRadius, body.radiusMeters);
      this.#cellAt(body).push(body);
    }
  }

  /** The only right way to change a body's place. */
  move(body: Body, to: Point): void {
    if (keyOf(body) !== keyOf(to)) {
      const left = this.#cellAt(body).filter((other) => other !== body);
      this.#cells.set(keyOf(body), left);
      this.#cellAt(to).push(body);
    }
    body.x = to.x;
    body.y = to.y;
  }

  /** Every body whose edge is within `meters` of a point, and perhaps a few more. */
  near({ x, y }: Point, meters: number): Body[] {
    const reach = meters + this.#largestRadius;
    const found: Body[] = [];
    for (let row = indexOf(y - reach); row <= indexOf(y + reach); row++) {
      for (let column = indexOf(x - reach); column <= indexOf(x + reach); column++) {
        const cell = this.#cells.get(row * CELLS_PER_ROW + column);
        if (cell) for (const body of cell) found.push(body);
      }
    }
    return found;
  }

  #cellAt(point: Point): Body[] {
    const cell = this.#cells.get(keyOf(point)) ?? [];
    this.#cells.set(keyOf(point), cell);
    return cell;
  }
}

function indexOf(meters: number): number {
  return Math.floor(meters / CELL_METERS);
}

function keyOf({ x, y }: Point): number {
  return indexOf(y) * CELLS_PER_ROW + indexOf(x);
}
