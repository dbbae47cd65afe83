import type { Spot } from '@rulewright/spec';
import type { Point, World } from '@rulewright/spec-scifi';
import { ahead, bearing, diagonal, shareBefore, wrapped } from '@rulewright/spec-scifi/toolkit';
import { short } from './words.js';

/** The degrees between two rays of an arc, and those by which a ray passes a corner. */
const [FAN, GRAZE] = [7.5, 0.01];
/** The walls whose corners an outline follows exactly. The rest still stop its rays. */
const MOST_WALLS = 16;

export const spotOf = ({ x, y }: Point): Spot => ({ x: short(x), y: short(y) });

/** An answer may have any number for an arc or a range. */
const bounded = (value: number, most: number): number => Math.min(most, Math.max(0, value || 0));

/** Where a line first meets a wall, if it does. */
export function wallOn({ walls = [] }: World, from: Point, to: Point): Spot | undefined {
  const share = Math.min(...walls.map((wall) => shareBefore(wall, from, to, 0)));
  if (!(share <= 1)) return undefined;
  return spotOf({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
}

/** Where a ray ends: at a wall, at the arena's edge, or after so many metres. */
export function rayEnd(world: World, from: Point, heading: number, meters = Infinity): Spot {
  const { x: dx, y: dy } = ahead({ x: 0, y: 0 }, heading % 360, 1);
  const toEdge = (place: number, size: number, pace: number): number =>
    Math.abs(pace) < 1e-9 ? Infinity : ((pace > 0 ? size : 0) - place) / pace;
  const reach = Math.min(
    meters,
    toEdge(from.x, world.widthMeters, dx),
    toEdge(from.y, world.heightMeters, dy),
  );
  const end = ahead(from, heading % 360, bounded(reach, diagonal(world)));
  return wallOn(world, from, end) ?? spotOf(end);
}

/** The corners of all that can be seen in an arc, which walls and the arena's edges cut short. */
export function outlineOf(
  world: World,
  from: Point,
  facing: number,
  { arc, range }: { arc: number; range?: number },
): Spot[] {
  const width = bounded(arc, 360);
  const first = (facing % 360) - width / 2;
  const arena = { x: 0, y: 0, width: world.widthMeters, height: world.heightMeters };
  const corners = [arena, ...(world.walls ?? []).slice(0, MOST_WALLS)].flatMap((box) =>
    [box.x, box.x + box.width].flatMap((x) => [box.y, box.y + box.height].map((y) => ({ x, y }))),
  );
  const turns = [
    ...Array.from({ length: Math.ceil(width / FAN) }, (_, n) => n * FAN),
    ...corners.flatMap((corner) =>
      [-GRAZE, GRAZE].map((off) => wrapped(bearing(from, corner) + off - first)),
    ),
  ];
  const rim = [...turns.filter((turn) => turn < width).sort((a, b) => a - b), width]
    .map((turn) => rayEnd(world, from, first + turn, range))
    .filter((one, n, all) =>
      (['x', 'y'] as const).every(
        (along) => one[along] !== all[n - 1]?.[along] || one[along] !== all[n + 1]?.[along],
      ),
    );
  return width < 360 ? [spotOf(from), ...rim] : rim;
}
