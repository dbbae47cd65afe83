import { Chapter, type Span } from '@rulewright/spec';
import type { Point, ScifiParameters, World } from '../messages/index.js';
import type { ScifiClause } from '../shapes.js';
import { agreed, all, any, type Maybe, not } from '../state/maybe.js';
import type { Actor, Sight } from '../state/scene.js';
import {
  isBehindBody,
  isBehindWall,
  isOverlapping,
  isWithin,
  lineAtEnd,
  linesDuring,
  type SightLine,
} from '../state/sight-lines.js';
import { between, exactly, widened } from '../state/span.js';
import { farthestCorner } from '../state/terrain.js';
import type { Tick } from '../state/tick.js';
import { isStillRunning } from '../state/timer.js';
import { TOLERANCE } from '../state/tolerances.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['vision'] });

/** How far a range in a frame may be off. */
export const RANGE_TOLERANCE = 4 * TOLERANCE.meters;

const PARTLY = 'An enemy whose centre is out of sight, but not its whole body, may be seen or not.';

export const passiveSight = chapter.clause({
  id: 'vision.passive',
  title: 'A unit sees what is before it',
  text: (p) =>
    `Without a scan, a unit sees the enemies in an arc of ${p.passiveArcDegrees} degrees about its ` +
    `upper body's facing, at any distance, and no others. ${PARTLY}`,
  rule: (facing: number, line: SightLine, p: ScifiParameters): Maybe =>
    isWithin({ arc: p.passiveArcDegrees, range: exactly(Infinity) }, facing, line),
  // An engine that sees bodies by their edges would hide so small an error.
  mistakes: {
    'reads passiveArcDegrees too low': (facing, line, p) =>
      isWithin({ arc: p.passiveArcDegrees - 1, range: exactly(Infinity) }, facing, line) === true,
  },
});

export const wallsHide = chapter.clause({
  id: 'vision.walls',
  title: 'Walls hide',
  text: () =>
    'A unit sees nobody behind a wall, with a scan or without. An enemy that is partly hidden, ' +
    `or behind another body, or seen within ${TOLERANCE.cornerMeters} m of a corner, may be seen or not.`,
  rule: (world: World, line: SightLine): Maybe => isBehindWall(world, line),
});

export const fullRange = chapter.clause({
  id: 'vision.full-range',
  title: 'The full range of sight',
  text: () =>
    "`resolvedMaxSightRangeMeters` is the distance to the arena's farthest corner, to within " +
    `${RANGE_TOLERANCE} m.`,
  rule: (world: World, from: Point): number => farthestCorner(world, from),
});

export const scanSight = chapter.clause({
  id: 'vision.scan',
  title: 'A scan replaces passive sight',
  echoOf: ['vision.passive'],
  text: () =>
    `During a scan, a unit sees the enemies within the scan's arc and range, and no others. A scan ` +
    `that is narrower than passive sight may keep that wider arc. ${PARTLY}`,
  rule: (scan: Sight, facing: number, line: SightLine): Maybe => isWithin(scan, facing, line),
});

export const narrowScan = chapter.clause({
  id: 'vision.narrow',
  title: 'A narrow scan narrows sight',
  origin: 'ruling',
  needs: ['rulings'],
  text: (p) =>
    `During a scan of less than ${p.passiveArcDegrees} degrees, a unit sees only in the arc of that scan.`,
  /** Whether the rest of the passive arc is lost. */
  rule: (): boolean => true,
});

export const droneSight = chapter.clause({
  id: 'vision.drones',
  title: 'A drone lends no eyes',
  origin: 'ruling',
  needs: ['drones', 'rulings'],
  when: (p) => p.dronesPerUnit > 0,
  text: () =>
    "A team's drones add nobody to what its units see. Without this ruling, a unit may see any " +
    'enemy while its team has a drone in flight.',
  /** Whether a drone shows its team an enemy that a unit does not see itself. */
  rule: (): boolean => false,
});

export const blindScan = chapter.clause({
  id: 'vision.blind',
  title: 'A scan of no range blinds',
  text: () => 'A scan with a range of 0 blinds the unit for its duration.',
  /** Whether the unit sees what is at the end of this line. */
  rule: (_line: SightLine): boolean => false,
});

/** Whether the end of a line is in a scan, or without one in passive sight, whatever is in the way. */
function isInView(tick: Tick, { upper }: Actor, scan: Sight | undefined, line: SightLine): Maybe {
  const { step, rules } = tick;
  if (!scan) return step.decide(passiveSight, upper, line);
  if (scan.range.most === 0 && !isOverlapping(line)) return step.decide(blindScan, line);
  const inScan = step.decide(scanSight, scan, upper, line);
  if (inScan === true || scan.arc >= rules.passiveArcDegrees) return inScan;
  const keepsArc = not(tick.ruled<Maybe>(narrowScan, step.decide(narrowScan), 'maybe'));
  return any(inScan, all(keepsArc, isInPassiveArc(tick, scan, upper, line)));
}

/** Whether a scan would show the end of a line, if it had the arc of passive sight. */
function isInPassiveArc({ rules }: Tick, { range }: Sight, facing: number, line: SightLine): Maybe {
  return isWithin({ arc: rules.passiveArcDegrees, range }, facing, line);
}

/** Whether a scan, or without one passive sight, shows a unit along all of some lines. */
export function shows(
  tick: Tick,
  actor: Actor,
  scan: Sight | undefined,
  target: Actor,
  lines = linesDuring(tick, actor, target),
): Maybe {
  const isSeen = (line: SightLine): Maybe =>
    all(
      isInView(tick, actor, scan, line),
      not(tick.step.decide(wallsHide, tick.world, line)),
      not(isBehindBody(tick, line, actor, target)),
    );
  return agreed(...lines.map(isSeen));
}

/** A unit's scan or none, or both in the tick in which the scan may end. */
function scansOf(tick: Tick, { scan }: Actor): (Sight | undefined)[] {
  const scanning = isStillRunning(scan, tick.number);
  return scanning === 'maybe' ? [scan, undefined] : [scanning ? scan : undefined];
}

/** Whether a unit's team has a drone in flight. One that was launched a moment ago counts. */
function hasScout(tick: Tick, { team }: Actor): boolean {
  return tick.scene.drones.some(({ ownerId }) => tick.actor(ownerId)?.team === team);
}

function seesAlong(
  tick: Tick,
  actor: Actor,
  target: Actor,
  lines: SightLine[],
  scouted: boolean,
): Maybe {
  const own = agreed(
    ...scansOf(tick, actor).map((scan) => shows(tick, actor, scan, target, lines)),
  );
  if (own === true || !scouted) return own;
  return any(own, tick.ruled<Maybe>(droneSight, tick.step.decide(droneSight), 'maybe'));
}

/** Whether one unit sees another while the commands resolve. */
export function sees(tick: Tick, actor: Actor, target: Actor): Maybe {
  const scouted = hasScout(tick, actor);
  return seesAlong(tick, actor, target, linesDuring(tick, actor, target), scouted);
}

export function seesAtEnd(tick: Tick, actor: Actor, target: Actor): Maybe {
  return seesAlong(tick, actor, target, [lineAtEnd(actor, target)], hasScout(tick, actor));
}

/** The clauses that decide whether one unit sees another at the end of the tick, the most special last. */
export function sightClauses(
  tick: Tick,
  actor: Actor,
  target: Actor,
  seen: boolean,
): ScifiClause[] {
  const scan = isStillRunning(actor.scan, tick.number) === true ? actor.scan : undefined;
  const line = lineAtEnd(actor, target);
  const hidden = tick.step.decide(wallsHide, tick.world, line);
  const inView = isInView(tick, actor, scan, line);
  const byView = scan ? (scan.range.most === 0 ? blindScan : scanSight) : passiveSight;
  const narrowed =
    scan && inView === false && isInPassiveArc(tick, scan, actor.upper, line) === true;
  return [
    hidden === true && inView !== false ? wallsHide : byView,
    ...(narrowed && hidden === false ? [narrowScan] : []),
    ...(!seen && hasScout(tick, actor) ? [droneSight] : []),
  ];
}

/** Whether all within some metres of a point is outside a unit's arc or range, whatever the walls. */
export function isOutOfView(tick: Tick, actor: Actor, to: Point, radius: number): boolean {
  const line = { from: actor.at, to, radius };
  return scansOf(tick, actor).every((scan) => isInView(tick, actor, scan, line) === false);
}

export function enemiesOf(tick: Tick, { team }: Actor): Actor[] {
  return tick.scene.actors.filter((one) => one.team !== team && !one.spent);
}

/** The full range of sight, from wherever a unit may be in this tick. */
export function fullRangeOf(tick: Tick, actor: Actor): Span {
  const ranges = tick.places(actor).map((at) => tick.step.decide(fullRange, tick.world, at));
  return widened(between(...ranges), tick.blur(actor));
}
