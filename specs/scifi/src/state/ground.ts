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

/** A unit that pushes at a wall for these ticks, at these thirds of the top speed, has stalled. */
export const STALL = { ticks: 10, speedThirds: 2 };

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
  const ready = intent.since + settlingTicks(tick, intent.speed + intent.initialSpeed);
  return tick.number >= ready && isSteady(tick, actor);
}

/** Whether a unit cruises at the speed that it asked for. If it does not, `motion.velocity` fails. */
export function holdsItsSpeed(tick: Tick, actor: Actor): boolean {
  const speed = speedOf(actor);
  const error = Math.abs(speed - (actor.intent?.speed ?? 0));
  const allowed = TOLERANCE.velocityShare * speed + speedTolerance(tick.rules);
  return isCruising(tick, actor) && error <= allowed;
}

/** Whether a unit's move is over, it has stopped, and no hit or body gives it a reason to brake. */
export function isResting(tick: Tick, { id, intent, movedAt, shovedUntil }: Actor): boolean {
  const { rules, number, hits } = tick;
  if (movedAt >= number - 2) return false;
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

export function isStalled({ rules }: Tick, { pressed }: Actor): boolean {
  return pressed >= stretched(STALL.ticks, rules);
}

function isPressing(tick: Tick, actor: Actor, { heading, speed, surelyUntil }: Intent): boolean {
  const { rules, world, number } = tick;
  if (heading === undefined || number > surelyUntil || isTowing(tick, actor)) return false;
  // A gentle move may ask for less than the motor's full force.
  if (speed < (STALL.speedThirds / 3) * rules.maxSpeedMetersPerSecond - 1e-9) return false;
  if (angleBetween(heading, 90 * Math.round(heading / 90)) > TOLERANCE.degrees) return false;
  const nose = ahead(actor.at, heading, actor.radius + 0.05);
  const flat = [-90, 90].every(
    (side) => clearance(world, ahead(nose, heading + side, actor.radius)) <= 0,
  );
  return flat && !tick.scene.bodies.some((other) => other !== actor && areNear(tick, actor, other));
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
  if (!hasRested(tick, actor)) actor.lower = undefined;
  if (!isInTheOpen(tick, actor)) actor.roughAt = number;
  actor.pressed = intent && isPressing(tick, actor, intent) ? actor.pressed + 1 : 0;
}
