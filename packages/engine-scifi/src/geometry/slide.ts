import type { Point } from '@rulewright/spec-scifi/messages';
import { type Circle, dot, EPSILON, lengthOf, offset, scaled, shifted } from './points.js';
import type { Terrain } from './terrain.js';

/** Something that held a moving circle back. */
export interface Contact {
  /** Of length 1, and pointing the way that is free. */
  readonly normal: Point;
  /** True for a wall or an edge. */
  readonly isTerrain: boolean;
}

/** Where a circle came to, and what it met. */
export interface Slide {
  readonly to: Point;
  readonly contacts: readonly Contact[];
}

interface Overlap extends Contact {
  readonly depth: number;
}

const MOST_PUSHES = 4;
const SMALLEST_RADIUS_METERS = 0.01;
const TOUCH_METERS = 10 * EPSILON;

/** Moves a circle by `step`, along whatever is in its way. */
export function slide(
  terrain: Terrain,
  obstacles: readonly Circle[],
  mover: Circle,
  step: Point,
): Slide {
  const radius = Math.max(mover.radiusMeters, SMALLEST_RADIUS_METERS);
  const length = lengthOf(step);
  // No stride is long enough to carry the centre into a wall, however thin the wall.
  const strides = Math.ceil((2 * length) / radius);
  const contacts: Contact[] = [];
  let to: Point = { x: mover.x, y: mover.y };
  for (let stride = 0; stride < strides; stride++) {
    const free = pushFree(terrain, obstacles, shifted(to, step, 1 / strides), radius, contacts);
    if (!free) {
      const isTerrain = contacts.some((contact) => contact.isTerrain);
      return { to, contacts: [{ normal: scaled(step, -1 / length), isTerrain }] };
    }
    to = free;
  }
  return { to, contacts };
}

/** What is left of a vector without the parts that point into the contacts. */
export function deflected(vector: Point, contacts: readonly Contact[]): Point {
  let rest = vector;
  for (const { normal } of contacts) {
    const inward = -dot(rest, normal);
    if (inward > 0) rest = shifted(rest, normal, inward);
  }
  return rest;
}

/** The nearest place without overlap, or nothing if the circle is wedged. Adds to `contacts`. */
function pushFree(
  terrain: Terrain,
  obstacles: readonly Circle[],
  start: Point,
  radius: number,
  contacts: Contact[],
): Point | undefined {
  let at = start;
  for (let pushes = 0; pushes <= MOST_PUSHES; pushes++) {
    const overlap = deepestOverlap(terrain, obstacles, at, radius);
    if (!overlap) return at;
    contacts.push(overlap);
    at = shifted(at, overlap.normal, overlap.depth);
  }
  return undefined;
}

/** Taking the deepest first keeps a circle from catching on the seam between two walls. */
function deepestOverlap(
  terrain: Terrain,
  obstacles: readonly Circle[],
  at: Point,
  radius: number,
): Overlap | undefined {
  let deepest: Overlap | undefined;
  const consider = (depth: number, x: number, y: number, isTerrain: boolean): void => {
    if (depth <= (deepest?.depth ?? TOUCH_METERS)) return;
    const length = Math.sqrt(x * x + y * y) || 1;
    deepest = { depth, normal: { x: x / length, y: y / length }, isTerrain };
  };
  consider(radius - at.x, 1, 0, true);
  consider(radius - at.y, 0, 1, true);
  consider(radius + at.x - terrain.widthMeters, -1, 0, true);
  consider(radius + at.y - terrain.heightMeters, 0, -1, true);
  for (const wall of terrain.walls) {
    const x = at.x - Math.min(Math.max(at.x, wall[0]), wall[2]);
    const y = at.y - Math.min(Math.max(at.y, wall[1]), wall[3]);
    consider(radius - Math.sqrt(x * x + y * y), x, y, true);
  }
  for (const obstacle of obstacles) {
    const away = offset(obstacle, at);
    consider(radius + obstacle.radiusMeters - lengthOf(away), away.x, away.y, false);
  }
  return deepest;
}
