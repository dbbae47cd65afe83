import { ahead, angleBetween, distance, ORIGIN } from './compass.js';
import { clearance } from './terrain.js';
import { speedTolerance, stretched, TOLERANCE } from './tolerances.js';
import type { Actor, Solid, Intent } from './scene.js';
import type { Tick } from './tick.js';
import type { Point } from '../messages/index.js';

/** How many earlier velocities of a unit are remembered. */
export const MEMORY = 8;

/** A motor may take this many times as long as full acceleration would, and these seconds more. */
export const SETTLING = { factor: 2, seconds: 0.5 };

/** Thrust may wait for the lower body, which turns at least this fast. */
export const LEG_DEGREES_PER_SECOND = 180;

/** A unit has stalled when it has pushed at a wall for these ticks, at this speed or more. */
export const STALL = { ticks: 10, metersPerSecond: 0.6 };

/** The gap within which a unit pushes at a wall. */
const NOSE_METERS = 0.05;

/** The gap within which two things may touch in the course of a tick. */
function touchingGap({ rules }: Tick): number {
  return 0.1 + (2 * rules.maxSpeedMetersPerSecond) / rules.ticksPerSecond;
}

export function areNear(tick: Tick, a: Solid, b: Solid, gap = touchingGap(tick)): boolean {
  const limit = a.radius + b.radius + gap;
  return Math.min(distance(a.at, b.at), distance(a.was, b.was)) <= limit;
}

/** Whether no wall, edge or other body is near enough to touch a body. */
export function isInTheOpen(
  tick: Tick,
  body: Solid,
  except?: Solid,
  gap = touchingGap(tick),
): boolean {
  const crowded = tick.scene.bodies.some(
    (other) => other !== body && other !== except && areNear(tick, body, other, gap),
  );
  return !crowded && clearance(tick.world, body.at) > body.radius + gap;
}

export function speedOf({ velocities: [latest = ORIGIN] }: Actor): number {
  return distance(ORIGIN, latest);
}

/** The ticks within which a motor has changed a velocity by so much, however it is tuned. */
export function settlingTicks({ rules }: Tick, change: number): number {
  const seconds = (SETTLING.factor * change) / rules.accelerationMps2 + SETTLING.seconds;
  return Math.ceil(seconds * rules.ticksPerSecond);
}

/** Whether nothing has been in a unit's way for long enough to leave no trace in its motion. */
export function isSteady(tick: Tick, actor: Actor): boolean {
  return tick.number - actor.roughAt > settlingTicks(tick, 2 * tick.rules.maxSpeedMetersPerSecond);
}

/** Whether a unit was at rest when the tick began. A move of this tick may have shifted it since. */
export function hasRested(tick: Tick, actor: Actor): boolean {
  const { number } = tick;
  if (actor.intent || actor.freeUntil >= number) return false;
  return actor.movedAt < number - 2 || (actor.startedAt === number && isInTheOpen(tick, actor));
}

/** Whether a unit's move surely runs, and has had the time to reach its velocity. */
export function isCruising(tick: Tick, actor: Actor): boolean {
  const { intent } = actor;
  if (!intent || intent.speed === 0 || tick.number > intent.surelyUntil) return false;
  const settling = settlingTicks(tick, intent.speed + intent.initialSpeed);
  return tick.number >= intent.since + intent.legTicks + settling && isSteady(tick, actor);
}

/** Whether a unit cruises at the speed that it asked for. If it does not, `motion.velocity` fails. */
export function holdsItsSpeed(tick: Tick, actor: Actor): boolean {
  const speed = speedOf(actor);
  const error = Math.abs(speed - (actor.intent?.speed ?? 0));
  const allowed = TOLERANCE.velocityShare * speed + speedTolerance(tick.rules);
  return isCruising(tick, actor) && error <= allowed;
}

/** Whether a unit in tow may brake against its tether: while its holder is under way, or a move of its own, even one of speed 0, may last. */
function mayResistTether(
  { number, rules, scene }: Tick,
  { id, hauledAt, steeredAt }: Actor,
): boolean {
  if (hauledAt < number - 1) return false;
  const lifetime = (rules.moveLifetimeSeconds + 2 * TOLERANCE.moveSeconds) * rules.ticksPerSecond;
  return (
    number - steeredAt <= lifetime ||
    scene.actors.some(({ tether, intent }) => tether?.targetId === id && intent)
  );
}

/** Whether a unit may brake against the recoil of its shot, which its tether keeps from showing. */
function mayResistRecoil(tick: Tick, { hauledAt, recoilAt }: Actor): boolean {
  return hauledAt >= tick.number - 1 && tick.number - recoilAt <= settlingTicks(tick, 0);
}

/** Whether a unit's move is over, it has stopped, and no hit, body or tether gives it a reason to brake. */
export function isResting(tick: Tick, actor: Actor): boolean {
  const { id, intent, movedAt, shovedUntil } = actor;
  const { rules, number, hits } = tick;
  if (movedAt >= number - 2 || mayResistTether(tick, actor) || mayResistRecoil(tick, actor))
    return false;
  if (intent) {
    const braking =
      (SETTLING.factor * intent.speed * rules.ticksPerSecond) / rules.accelerationMps2;
    if (number <= intent.perhapsUntil + braking + 1) return false;
  }
  const shoved = number <= shovedUntil || hits.some(({ targetId }) => (targetId ?? id) === id);
  return !(shoved && tick.has('movement'));
}

export function isTowing({ number }: Tick, { towedAt }: Actor): boolean {
  return towedAt >= number - 1;
}

export function isStalled({ rules }: Tick, { pressed, intent, radius }: Actor): boolean {
  if (!intent || pressed === 0) return false;
  // A wall may stop only the centre of a body.
  const sinking = ((radius + NOSE_METERS) / intent.speed) * rules.ticksPerSecond;
  return pressed >= stretched(STALL.ticks, rules) + sinking;
}

/** Whether a unit thrusts straight at a flat wall, or into a corner. */
function isPressing(tick: Tick, actor: Actor, intent: Intent): boolean {
  const { world, number } = tick;
  const { heading, speed, since, legTicks, surelyUntil } = intent;
  if (heading === undefined || speed < STALL.metersPerSecond || isTowing(tick, actor)) return false;
  if (number < since + legTicks || number > surelyUntil || actor.hauledAt >= number - 1)
    return false;
  const isShut = (way: number): boolean => {
    const nose = ahead(actor.at, way, actor.radius + NOSE_METERS);
    return [-90, 0, 90].every(
      (side) => clearance(world, side ? ahead(nose, way + side, actor.radius) : nose) <= 0,
    );
  };
  const ways = [0, 90, 180, 270].filter(
    (way) => angleBetween(heading, way) < 90 - TOLERANCE.degrees,
  );
  // At a shallow angle, a unit in a corner sinks into one of its walls too slowly.
  if (ways.some((way) => angleBetween(heading, way) > 45 + TOLERANCE.degrees)) return false;
  return (
    ways.every(isShut) &&
    !tick.scene.bodies.some((other) => other !== actor && areNear(tick, actor, other))
  );
}

/** Puts a body where it ends the tick. */
export function place(tick: Tick, body: Solid, { x, y }: Point): void {
  const { number } = tick;
  if (distance(body.was, { x, y }) === 0) return;
  if (body.movedAt < number - 2) body.startedAt = number;
  body.at = { x, y };
  body.movedAt = number;
}

/** Marks the bodies that a moving one may have touched. */
export function jostle(tick: Tick): void {
  const { bodies } = tick.scene;
  for (const mover of bodies.filter(({ movedAt }) => movedAt === tick.number)) {
    for (const other of bodies.filter((one) => one !== mover && areNear(tick, mover, one))) {
      other.nudged = true;
      if (other.kind === 'unit') other.shovedUntil = Math.max(other.shovedUntil, tick.number + 2);
    }
  }
}

/** Updates what is known of a unit's motion, once every body is in its place. */
export function survey(tick: Tick, actor: Actor): void {
  const { number, rules } = tick;
  const { was, at, intent } = actor;
  if (!intent && actor.movedAt < number - MEMORY - 1) return;
  const velocity = {
    x: (at.x - was.x) * rules.ticksPerSecond,
    y: (at.y - was.y) * rules.ticksPerSecond,
  };
  actor.velocities = [velocity, ...actor.velocities.slice(0, MEMORY)];
  if (actor.lower !== undefined && !hasRested(tick, actor))
    actor.lower = tick.tolerate(actor.lower, undefined);
  if (!isInTheOpen(tick, actor)) actor.roughAt = number;
  actor.pressed = intent && isPressing(tick, actor, intent) ? actor.pressed + 1 : 0;
}
