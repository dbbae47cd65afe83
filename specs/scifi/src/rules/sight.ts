import { Chapter, listOf } from '@rulewright/spec';
import { ahead, angleBetween, bearing, distance, offsets } from '../state/compass.js';
import { between, exactly, type Span } from '../state/span.js';
import { farthestCorner, isCut } from '../state/terrain.js';
import { isStillRunning } from '../state/timer.js';
import { TOLERANCE } from '../state/tolerances.js';
import { agreed, all, not, type Truth } from '../state/truth.js';
import type { Actor, Solid } from '../state/scene.js';
import type { ScifiClause } from '../shapes.js';
import type { Tick } from '../state/tick.js';
import type { AnswerFrame, Point, ScifiParameters } from '../messages/index.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['vision'] });

const passive = chapter.clause({
  id: 'vision.passive',
  text: ({ passiveArcDegrees }) =>
    `Without a scan, a unit sees the enemies in an arc of ${passiveArcDegrees} degrees about its ` +
    "upper body's facing, at any distance, and no others.",
});

const walls = chapter.clause({
  id: 'vision.walls',
  text: () => 'A unit sees nobody behind a wall, with a scan or without.',
});

const fullRange = chapter.clause({
  id: 'vision.full-range',
  text: () => "`resolvedMaxSightRangeMeters` is the distance to the arena's farthest corner.",
});

const scanned = chapter.clause({
  id: 'vision.scan',
  text: () =>
    "During a scan, a unit sees the enemies within the scan's arc and range, and no others.",
});

const blind = chapter.clause({
  id: 'vision.blind',
  text: () => 'A scan with a range of 0 blinds the unit for its duration.',
});

/** An arc about the upper body's facing. */
export interface Sight {
  arc: number;
  range: Span;
}

/** Two bodies, each at one of its places. */
interface Line {
  from: Point;
  to: Point;
  looker: Solid;
  target: Solid;
}

function linesOf(tick: Tick, looker: Solid, target: Solid, atEnd: boolean): Line[] {
  const placesOf = (body: Solid): Point[] => (atEnd ? [body.at] : tick.places(body));
  return placesOf(looker).flatMap((from) =>
    placesOf(target).map((to) => ({ from, to, looker, target })),
  );
}

/** A body is surely hidden only if its edges are too, and others in the way may hide it or not. */
function isClear(tick: Tick, { from, to, looker, target }: Line): Truth {
  const heading = bearing(from, to);
  const corner = TOLERANCE.cornerMeters + TOLERANCE.meters;
  if (isCut(tick.world, from, to, corner)) {
    const edges = [-90, 90].map((side) => ahead(to, heading + side, target.radius));
    return [to, ...edges].every((at) => isCut(tick.world, from, at, -corner)) ? false : 'maybe';
  }
  const inTheWay = (other: Solid): boolean =>
    tick.places(other).some((at) => {
      const { along, aside } = offsets(from, heading, at);
      return (
        along > -other.radius &&
        along < distance(from, to) + other.radius &&
        aside < other.radius + corner
      );
    });
  const others = tick.scene.bodies.filter((one) => one !== looker && one !== target);
  return others.some(inTheWay) ? 'maybe' : true;
}

/** A body is surely within an arc if its centre is, and surely outside if all of it is. */
function isWithin(
  { arc, range }: Sight,
  facing: number,
  { from, to, target }: Pick<Line, 'from' | 'to'> & { target: { radius: number } },
): Truth {
  const apart = distance(from, to);
  const off = angleBetween(facing, bearing(from, to));
  const subtended = (meters: number): number =>
    meters >= apart ? 180 : (Math.asin(meters / apart) * 180) / Math.PI + TOLERANCE.degrees;
  const blur = 4 * TOLERANCE.meters;
  const reach = target.radius + blur;
  if (range.most === 0 && apart > 2 * reach) return false;
  if (apart - reach > range.most || off - subtended(reach) > arc / 2) return false;
  const inside = apart + blur < range.least && (arc >= 360 || off + subtended(blur) < arc / 2);
  return inside || 'maybe';
}

/** Whether no wall is between two bodies while the commands resolve. */
export function hasLine(tick: Tick, looker: Solid, target: Solid): Truth {
  return agreed(...linesOf(tick, looker, target, false).map((line) => isClear(tick, line)));
}

/** Whether one unit is in some sight of another, at the end of the tick or at any time in it. */
export function shows(
  tick: Tick,
  sight: Sight,
  actor: Actor,
  target: Actor,
  atEnd: boolean,
): Truth {
  const lines = linesOf(tick, actor, target, atEnd);
  return agreed(
    ...lines.map((line) => all(isWithin(sight, actor.upper, line), isClear(tick, line))),
  );
}

/** A unit's scan or its passive vision, or both in the tick in which a scan may end. */
function sightsOf(tick: Tick, actor: Actor): Sight[] {
  const scanning = isStillRunning(actor.scan, tick.number);
  const plain = { arc: tick.rules.passiveArcDegrees, range: exactly(Infinity) };
  const sights = [scanning !== false && actor.scan, scanning !== true && plain];
  return sights.flatMap((sight) => sight || []);
}

export function sees(tick: Tick, actor: Actor, target: Actor, atEnd: boolean): Truth {
  return agreed(...sightsOf(tick, actor).map((sight) => shows(tick, sight, actor, target, atEnd)));
}

/** Whether all within some metres of a point is outside a unit's arc or range, whatever the walls. */
export function isOutOfView(tick: Tick, actor: Actor, to: Point, radius: number): boolean {
  const line = { from: actor.at, to, target: { radius } };
  return sightsOf(tick, actor).every((sight) => isWithin(sight, actor.upper, line) === false);
}

export function enemiesOf(tick: Tick, { team }: Actor): Actor[] {
  return tick.scene.actors.filter((one) => one.team !== team && !one.spent);
}

/** The full range of sight, from wherever a unit may be in this tick. */
export function fullRangeOf(tick: Tick, actor: Actor): Span {
  const ranges = tick.places(actor).map((at) => farthestCorner(tick.world, at));
  const blur = tick.blur(actor);
  return between(...ranges.flatMap((range) => [range - blur, range + blur]));
}

function clauseFor(tick: Tick, actor: Actor, enemy: Actor): ScifiClause {
  const sight = isStillRunning(actor.scan, tick.number) === true ? actor.scan : undefined;
  const { arc, range } = sight ?? { arc: tick.rules.passiveArcDegrees, range: exactly(Infinity) };
  const line = { from: actor.at, to: enemy.at, looker: actor, target: enemy };
  const hidden = all(isWithin({ arc, range }, actor.upper, line), not(isClear(tick, line)));
  if (hidden === true) return walls;
  return sight ? (range.most === 0 ? blind : scanned) : passive;
}

export function checkSight(tick: Tick, actor: Actor, frame: AnswerFrame): void {
  const field = 'resolvedMaxSightRangeMeters';
  const range = exactly(farthestCorner(tick.world, actor.at));
  tick.expectNear(fullRange, actor.id, field, range, frame.self[field], 4 * TOLERANCE.meters);
  const listed = listOf(frame.visiblePlayers);
  for (const enemy of enemiesOf(tick, actor)) {
    const seen = sees(tick, actor, enemy, true);
    if (seen === 'maybe') continue;
    const clause = clauseFor(tick, actor, enemy);
    tick.step.expect(clause, actor.id, `sees ${enemy.id}`, seen, listed.includes(enemy.id));
  }
}
