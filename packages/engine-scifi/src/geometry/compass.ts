import type { Point } from '@rulewright/spec-scifi/messages';

/** The radians in one degree. */
export const RADIANS_PER_DEGREE = Math.PI / 180;

/** The same direction, from 0 up to 360. */
export function wrapDegrees(degrees: number): number {
  const rest = degrees % 360;
  return rest < 0 ? (rest + 360) % 360 : Math.abs(rest);
}

/** The shortest turn from one direction to another. Clockwise is positive. */
export function turnBetween(fromDegrees: number, toDegrees: number): number {
  const turn = wrapDegrees(toDegrees - fromDegrees);
  return turn > 180 ? turn - 360 : turn;
}

/** The vector of length 1 that points in a direction. */
export function vectorOf(degrees: number): Point {
  const radians = degrees * RADIANS_PER_DEGREE;
  return { x: Math.sin(radians), y: -Math.cos(radians) };
}

/** How far from a facing a point lies, to either side. It takes no remainder, being the hottest sum. */
export function angleTo(from: Point, facingDegrees: number, to: Point): number {
  const turn = Math.abs(
    Math.atan2(to.x - from.x, from.y - to.y) / RADIANS_PER_DEGREE - facingDegrees,
  );
  return Math.min(turn, Math.abs(turn - 360));
}
