import type { Circle } from '@rulewright/engine-scifi';
import type { Point } from '@rulewright/spec-scifi/messages';

/** How far a ray runs before it enters a circle ahead, or infinity. `direction` has length 1. */
export function metersToCircle(from: Point, direction: Point, circle: Circle): number {
  const [x, y] = [circle.x - from.x, circle.y - from.y];
  const along = x * direction.x + y * direction.y;
  const aside = x * direction.y - y * direction.x;
  if (along <= 0 || Math.abs(aside) >= circle.radiusMeters) return Infinity;
  return Math.max(0, along - Math.sqrt(circle.radiusMeters ** 2 - aside ** 2));
}
