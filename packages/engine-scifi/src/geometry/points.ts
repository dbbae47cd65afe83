import type { Point } from '@rulewright/spec-scifi/messages';

/** Keeps rounding from deciding a comparison that is an exact tie on paper. */
export const EPSILON = 1e-9;

/** A round footprint. */
export interface Circle extends Point {
  readonly radiusMeters: number;
}

/** The length of a vector. */
export function lengthOf(vector: Point): number {
  return Math.sqrt(vector.x * vector.x + vector.y * vector.y);
}

/** The vector from one point to another. */
export function offset(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

/** The distance between two points. */
export function distance(from: Point, to: Point): number {
  return Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
}

/** The dot product. */
export function dot(one: Point, other: Point): number {
  return one.x * other.x + one.y * other.y;
}

/** A vector times a number. */
export function scaled(vector: Point, factor: number): Point {
  return { x: vector.x * factor, y: vector.y * factor };
}

/** A point moved by a multiple of a vector. */
export function shifted(point: Point, vector: Point, factor = 1): Point {
  return { x: point.x + vector.x * factor, y: point.y + vector.y * factor };
}

/** A vector, shortened if it is longer than `most`. */
export function limited(vector: Point, most: number): Point {
  const length = lengthOf(vector);
  return length > most ? scaled(vector, most / length) : vector;
}
