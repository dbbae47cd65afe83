import type { Point, Wall } from '@rulewright/spec-scifi/messages';

export const EPSILON = 1e-9;
export const ZERO: Readonly<Point> = { x: 0, y: 0 };

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

export const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;
export const length = (a: Point): number => Math.sqrt(dot(a, a));
export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const scaled = (a: Point, by: number): Point => ({ x: a.x * by, y: a.y * by });
export const distance = (a: Point, b: Point): number => length(minus(a, b));

/** `from` plus `times` the vector. */
export const along = (from: Point, vector: Point, times: number): Point => ({
  x: from.x + vector.x * times,
  y: from.y + vector.y * times,
});

export function capped(vector: Point, most: number): Point {
  const size = length(vector);
  return size > most ? scaled(vector, most / size) : vector;
}

export const wrap = (degrees: number): number => ((degrees % 360) + 360) % 360;

/** The shorter turn between two facings, from -180 to 180. */
export const turn = (from: number, to: number): number => wrap(to - from + 180) - 180;

export const turnTowards = (from: number, to: number, most: number): number =>
  wrap(from + clamp(turn(from, to), -most, most));

export function heading(degrees: number): Point {
  const radians = (degrees * Math.PI) / 180;
  return { x: Math.sin(radians), y: -Math.cos(radians) };
}

export const bearing = (from: Point, to: Point): number =>
  wrap((Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI);

/** How far ahead a point lies on a ray, and how far to its side. */
export function offsets(from: Point, direction: Point, point: Point): [number, number] {
  const to = minus(point, from);
  return [dot(to, direction), Math.abs(to.x * direction.y - to.y * direction.x)];
}

/** How far a ray runs before it enters a wall that is grown by `margin`. Infinite if it misses. */
export function rayToWall(from: Point, direction: Point, wall: Wall, margin: number): number {
  const grow = Math.max(margin, -wall.width / 4, -wall.height / 4);
  const x1 = (wall.x - grow - from.x) / direction.x;
  const x2 = (wall.x + wall.width + grow - from.x) / direction.x;
  const y1 = (wall.y - grow - from.y) / direction.y;
  const y2 = (wall.y + wall.height + grow - from.y) / direction.y;
  const enters = Math.max(0, Math.min(x1, x2), Math.min(y1, y2));
  return enters <= Math.min(Math.max(x1, x2), Math.max(y1, y2)) ? enters : Infinity;
}
