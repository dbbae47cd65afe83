import type { Point } from '@rulewright/spec-scifi/messages';
import {
  EPSILON,
  along,
  clamp,
  distance,
  dot,
  length,
  minus,
  rayToWall,
  scaled,
} from './geometry.js';
import type { Disc, Match } from './match.js';

/** Grown or shrunk by this on both axes, a corner moves less than the 0.05 m that is free. */
const CORNER_MARGIN = { exact: 0, grown: 0.03, shrunk: -0.03 };
const PROBE_METERS = 0.04;

/** How far a ray runs before the first wall. */
export function freeRun({ world, take }: Match, from: Point, direction: Point): number {
  let run = Infinity;
  for (const wall of world.walls ?? []) {
    run = Math.min(run, rayToWall(from, direction, wall, CORNER_MARGIN[take.wallCorners]));
  }
  return run;
}

export const wallBetween = (match: Match, from: Point, to: Point): boolean =>
  freeRun(match, from, minus(to, from)) < 1;

const clearance = (match: Match, disc: Disc): number =>
  Math.max(0.05, disc.radius * (match.take.wallDepth === 'soft' ? 0.6 : 1));

/** The nearest place that keeps `gap` from the walls and the arena's edges. */
function pushedOut({ world }: Match, point: Point, gap: number): Point {
  let place = point;
  for (const { x, y, width, height } of world.walls ?? []) {
    const nearest = { x: clamp(place.x, x, x + width), y: clamp(place.y, y, y + height) };
    const apart = distance(place, nearest);
    if (apart > 0 && apart < gap) place = along(nearest, minus(place, nearest), gap / apart);
  }
  return {
    x: clamp(place.x, gap, world.widthMeters - gap),
    y: clamp(place.y, gap, world.heightMeters - gap),
  };
}

function normalOf(push: Point): Point | undefined {
  const size = length(push);
  return size > EPSILON ? scaled(push, 1 / size) : undefined;
}

/** Moves a disc in steps too short to tunnel. Returns the normal of the terrain that it met. */
export function shift(match: Match, disc: Disc, by: Point): Point | undefined {
  const gap = clearance(match, disc);
  const steps = Math.ceil(length(by) / (gap / 2));
  let place: Point = { x: disc.x, y: disc.y };
  let normal: Point | undefined;
  for (let step = 0; step < steps; step++) {
    const wanted = along(place, by, 1 / steps);
    place = pushedOut(match, wanted, gap);
    normal = normalOf(minus(place, wanted)) ?? normal;
  }
  disc.travelled += distance(disc, place);
  disc.x = place.x;
  disc.y = place.y;
  return normal;
}

/** How squarely terrain just ahead opposes a direction, from 0 to 1. */
export function opposition(match: Match, disc: Disc, direction: Point): number {
  const probe = along(disc, direction, PROBE_METERS);
  const normal = normalOf(minus(pushedOut(match, probe, clearance(match, disc)), probe));
  const share = normal ? -dot(normal, direction) : 0;
  return share > 0.01 ? share : 0;
}
