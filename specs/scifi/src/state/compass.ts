import type { Point } from '../messages/index.js';

export function wrapped(degrees: number): number {
  return ((degrees % 360) + 360) % 360;
}

/** The smaller angle between two directions. */
export function angleBetween(a: number, b: number): number {
  return Math.abs(wrapped(a - b + 180) - 180);
}

/** The direction from one point to another: 0 is north, which is −y, and 90 is +x. */
export function bearing(from: Point, to: Point): number {
  return wrapped((Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI);
}

export function ahead(from: Point, degrees: number, meters: number): Point {
  const radians = (degrees * Math.PI) / 180;
  return { x: from.x + meters * Math.sin(radians), y: from.y - meters * Math.cos(radians) };
}

export const ORIGIN: Point = { x: 0, y: 0 };

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** How far a point lies along a line, and how far beside it. */
export function offsets(from: Point, degrees: number, to: Point): { along: number; aside: number } {
  const unit = ahead(ORIGIN, degrees, 1);
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return { along: dx * unit.x + dy * unit.y, aside: Math.abs(dx * unit.y - dy * unit.x) };
}

/** The point that is so far from one toward another, or that other if it is nearer. */
export function toward(from: Point, to: Point, meters: number): Point {
  const share = meters / distance(from, to);
  if (!(share < 1)) return to;
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
