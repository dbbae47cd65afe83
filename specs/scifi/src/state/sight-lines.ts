import type { Point, World } from '../messages/index.js';
import { ahead, angleBetween, bearing, distance, offsets } from './compass.js';
import type { Maybe } from './maybe.js';
import type { Sight, Solid } from './scene.js';
import { isCut } from './terrain.js';
import type { Tick } from './tick.js';
import { TOLERANCE } from './tolerances.js';

/** The line from a unit to something round that it may see. */
export interface SightLine {
  /** Where the unit is. */
  from: Point;
  /** Where the other's centre is. */
  to: Point;
  /** The other's radius. */
  radius: number;
}

const CORNER = TOLERANCE.cornerMeters + TOLERANCE.meters;
const BLUR = 4 * TOLERANCE.meters;

/** The line between two bodies at the end of the tick. */
export function lineAtEnd(looker: Solid, { at, radius }: Solid): SightLine {
  return { from: looker.at, to: at, radius };
}

/** The lines between two bodies, wherever each may be while the commands resolve. */
export function linesDuring(tick: Tick, looker: Solid, target: Solid): SightLine[] {
  return tick
    .places(looker)
    .flatMap((from) => tick.places(target).map((to) => ({ from, to, radius: target.radius })));
}

/** A body is surely behind a wall only if its edges are too. */
export function isBehindWall(world: World, { from, to, radius }: SightLine): Maybe {
  if (!isCut(world, from, to, CORNER)) return false;
  const edges = [-90, 90].map((side) => ahead(to, bearing(from, to) + side, radius));
  return [to, ...edges].every((at) => isCut(world, from, at, -CORNER)) || 'maybe';
}

/** Whether a third body hides one from another. One that is in the way may or may not. */
export function isBehindBody(tick: Tick, { from, to }: SightLine, ...ends: Solid[]): Maybe {
  const heading = bearing(from, to);
  const isInTheWay = (other: Solid): boolean =>
    tick.places(other).some((at) => {
      const { along, aside } = offsets(from, heading, at);
      const { radius } = other;
      return along > -radius && along < distance(from, to) + radius && aside < radius + CORNER;
    });
  return tick.scene.bodies.some((one) => !ends.includes(one) && isInTheWay(one)) && 'maybe';
}

/** Whether the body at the end of a line covers its start. */
export function isOverlapping({ from, to, radius }: SightLine): boolean {
  return distance(from, to) <= radius + BLUR;
}

/** A body is surely within an arc if its centre is, and surely outside if all of it is. */
export function isWithin({ arc, range }: Sight, facing: number, line: SightLine): Maybe {
  const apart = distance(line.from, line.to);
  const off = angleBetween(facing, bearing(line.from, line.to));
  const subtended = (meters: number): number =>
    meters >= apart ? 180 : (Math.asin(meters / apart) * 180) / Math.PI + TOLERANCE.degrees;
  const reach = line.radius + BLUR;
  if (apart - reach > range.most || off - subtended(reach) > arc / 2) return false;
  const inside = apart + BLUR < range.least && (arc >= 360 || off + subtended(BLUR) < arc / 2);
  return inside || 'maybe';
}
