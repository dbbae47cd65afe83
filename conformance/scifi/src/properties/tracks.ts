import { type Exchange, rowsOf } from '@rulewright/spec';
import type { Point, Scifi } from '@rulewright/spec-scifi';
import { recordsIn } from './outcomes.js';

/** Where a unit or an object is at the end of each tick. */
export function pathOf(run: Exchange<Scifi>, id: string | undefined): Point[] {
  return recordsIn(run).flatMap(
    ({ units, objects }) => units[id ?? ''] ?? objects?.[id ?? ''] ?? [],
  );
}

/** Where the first drone is after each step. Only a step with frames shows that. */
export function sightingsIn({ answer }: Exchange<Scifi>): (Point | undefined)[] {
  return answer.steps.map(({ drones }) => {
    const { x, y } = rowsOf(drones)[0] ?? {};
    return typeof x === 'number' && typeof y === 'number' ? { x, y } : undefined;
  });
}

/** Where the first blast is, in a run without shots. */
export function blastIn(run: Exchange<Scifi>): Point | undefined {
  return recordsIn(run).flatMap(({ hits = [] }) => hits)[0]?.position;
}

/** The places of two lists, side by side, wherever both have one. */
export function paired(
  first: readonly (Point | undefined)[],
  second: readonly (Point | undefined)[],
): [Point, Point][] {
  return first.flatMap((one, n): [Point, Point][] => (one && second[n] ? [[one, second[n]]] : []));
}

/** The least difference between two places that is no rounding. */
export const NOTICEABLE_METERS = 0.002;
