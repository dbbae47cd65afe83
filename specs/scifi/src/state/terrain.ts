import type { Point, Wall, World } from '../messages/index.js';
import { distance } from './compass.js';

/**
 * The share of a line that comes before a wall, or `Infinity` if it passes by.
 * @param margin - by which the wall has grown, or shrunk if it is negative
 */
export function shareBefore(wall: Wall, from: Point, to: Point, margin: number): number {
  let [enters, leaves] = [0, 1];
  for (const [start, end, low, high] of [
    [from.x, to.x, wall.x - margin, wall.x + wall.width + margin],
    [from.y, to.y, wall.y - margin, wall.y + wall.height + margin],
  ] as const) {
    if (low >= high || (start === end && (start <= low || start >= high))) return Infinity;
    if (start === end) continue;
    const [a, b] = [(low - start) / (end - start), (high - start) / (end - start)];
    enters = Math.max(enters, Math.min(a, b));
    leaves = Math.min(leaves, Math.max(a, b));
  }
  return enters < leaves ? enters : Infinity;
}

export function isCut({ walls = [] }: World, from: Point, to: Point, margin: number): boolean {
  return walls.some((wall) => shareBefore(wall, from, to, margin) < Infinity);
}

/** The distance to the nearest wall or edge. It is negative outside the arena. */
export function clearance({ walls = [], widthMeters, heightMeters }: World, at: Point): number {
  const nearest = ({ x, y, width, height }: Wall): Point => ({
    x: Math.min(Math.max(at.x, x), x + width),
    y: Math.min(Math.max(at.y, y), y + height),
  });
  const edge = Math.min(at.x, at.y, widthMeters - at.x, heightMeters - at.y);
  return walls.reduce((least, wall) => Math.min(least, distance(at, nearest(wall))), edge);
}

export function farthestCorner({ widthMeters, heightMeters }: World, { x, y }: Point): number {
  return Math.hypot(Math.max(x, widthMeters - x), Math.max(y, heightMeters - y));
}

export function diagonal({ widthMeters, heightMeters }: World): number {
  return Math.hypot(widthMeters, heightMeters);
}

/** Whether units can gain energy by waiting, in a zone or anywhere. */
export function hasRecovery({ energyRegenPerSecond, zones }: World): boolean {
  return Boolean(energyRegenPerSecond || zones?.length);
}
