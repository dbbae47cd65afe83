import type { Action, Point } from '@rulewright/spec-scifi/messages';
import { running } from './clock.js';
import { drain } from './energy.js';
import {
  ZERO,
  along,
  capped,
  clamp,
  dot,
  heading,
  length,
  minus,
  scaled,
  turn,
  turnTowards,
  wrap,
} from './geometry.js';
import type { Fighter, Match } from './match.js';
import { opposition, shift } from './terrain.js';
import { gearOf, surchargeOf } from './towing.js';
import { type Handler, accept } from './verdict.js';

const CRUISE = { exact: 1, slow: 0.93, fast: 1.04 };
const LIFETIME_SLIP_SECONDS = { exact: 0, short: -0.15, long: 0.15 };
const TURN_DEGREES_PER_TICK = { withMotion: 180, onCommand: 0, gradual: 6, beforeThrust: 6.5 };
/** Shares of full acceleration: the most in the open, and the least against a wall. */
const THROTTLE = { full: { open: 1, wall: 1 }, gentle: { open: 0.7, wall: 0.85 } };
/** The share of full acceleration that drag takes at top speed. */
const DRAG = { none: 0, linear: 0.08 };
/** `weight` is the share of the new velocity in the distance covered, `gain` that of the error closed. */
const INTEGRATORS = {
  semiImplicitEuler: { steps: 1, weight: 1, gain: 1 },
  explicitEuler: { steps: 1, weight: 0, gain: 1 },
  verlet: { steps: 1, weight: 0.5, gain: 1 },
  midpointSubsteps: { steps: 4, weight: 0.5, gain: 1 },
  proportional: { steps: 1, weight: 1, gain: 0.35 },
};
/** The controller closes a smaller error at once, so that it does come to rest. */
const DEADBAND = 0.03;
/** The share of full acceleration that friction has, and the share of its speed that a drifting unit loses in a second. */
const COASTING = { friction: 0.4, drifts: 0.3 };
const RESTITUTION = 0.3;

export function inBodyFrame({ rules, own }: Match, { type, directionFrame }: Action): boolean {
  const usual = own['defaults.frame'] && type === 'move' ? 'body' : rules.defaultDirectionFrame;
  return (directionFrame ?? usual) === 'body';
}

export const worldDegrees = (match: Match, action: Action, facing: number): number =>
  wrap((action.directionDegrees ?? 0) + (inBodyFrame(match, action) ? facing : 0));

function moveEnd({ rules, take, tick }: Match): number {
  const seconds = rules.moveLifetimeSeconds + LIFETIME_SLIP_SECONDS[take.moveLifetime];
  return (
    tick + Math.round(seconds * rules.ticksPerSecond) + (take.motion === 'beforeCommands' ? 1 : 0)
  );
}

export const move: Handler = (match, unit, action) => {
  const { rules, take } = match;
  const degrees = worldDegrees(match, action, unit.lower);
  const asked = action.speedMetersPerSecond ?? rules.defaultSpeedMetersPerSecond;
  const speed = clamp(asked, 0, rules.maxSpeedMetersPerSecond);
  unit.move = speed > 0 ? { degrees, speed, until: moveEnd(match) } : undefined;
  if (speed > 0 && take.lowerBody === 'onCommand' && !match.own['move.legs']) unit.lower = degrees;
  const feels = speed > 0 && (unit.pressing || take.blockedFeedback === 'lookAhead');
  const blocked = feels && opposition(match, unit, heading(degrees)) > 0;
  const told = blocked || take.empty === 'spelledOut';
  return accept('intent-set', { actuatorFeedback: told ? { blocked } : undefined });
};

export function commandWithoutMove(match: Match, unit: Fighter): void {
  const intent = running(match, unit.move);
  if (match.take.commandWithoutMove === 'stops') unit.move = undefined;
  if (match.take.commandWithoutMove === 'renews' && intent) intent.until = moveEnd(match);
}

/** Steers the velocity for one tick. Gives the distance covered, and the motor's share of full power. */
function integrate({ rules, take }: Match, unit: Fighter, wanted: Point): [Point, number] {
  const { steps, weight, gain } = INTEGRATORS[take.integrator];
  const seconds = 1 / rules.ticksPerSecond / steps;
  const full = rules.accelerationMps2 * seconds;
  let way = ZERO;
  let share = 0;
  for (let step = 0; step < steps; step++) {
    const before = unit.velocity;
    const error = minus(wanted, before);
    const drag = scaled(before, (full * DRAG[take.drag]) / rules.maxSpeedMetersPerSecond);
    const demand = along(drag, error, length(error) > DEADBAND ? gain : 1);
    const thrust = capped(demand, full * THROTTLE[take.throttle].open);
    const after = along(minus(before, drag), thrust, 1);
    unit.velocity = length(minus(after, wanted)) < 1e-12 ? wanted : after;
    way = along(way, along(before, minus(unit.velocity, before), weight), seconds);
    share += length(thrust) / full / steps;
  }
  return [way, share];
}

/** Slows a unit for one tick without its motor. Gives the distance covered, and no power. */
function coast({ rules, own }: Match, unit: Fighter): [Point, number] {
  const speed = length(unit.velocity);
  const loss =
    own['motion.brakes'] === 'friction'
      ? COASTING.friction * rules.accelerationMps2
      : COASTING.drifts * Math.max(speed, 0.1);
  unit.velocity = capped(unit.velocity, Math.max(0, speed - loss / rules.ticksPerSecond));
  return [scaled(unit.velocity, 1 / rules.ticksPerSecond), 0];
}

function rebound({ rules, take }: Match, velocity: Point, normal: Point): Point {
  const closing = -dot(velocity, normal);
  if (closing <= 0) return velocity;
  if (take.wallResponse === 'stick') return ZERO;
  // A bounce is small enough for the unit to stay within feeling distance of the wall.
  const most = Math.min(0.3, rules.accelerationMps2 / rules.ticksPerSecond);
  const back = take.wallResponse === 'bounce' ? Math.min(most, closing * RESTITUTION) : 0;
  return along(velocity, normal, closing + back);
}

export function drive(match: Match, unit: Fighter): void {
  const { rules, take, own } = match;
  const intent = running(match, unit.move);
  if (!intent && length(unit.velocity) === 0) {
    unit.pressing = false;
    return;
  }
  const gear = gearOf(unit);
  // Letting go of cargo must not make the speed jump.
  if (gear > unit.gear) unit.velocity = scaled(unit.velocity, unit.gear / gear);
  unit.gear = gear;

  const turns = intent && !own['move.legs'];
  if (turns)
    unit.lower = turnTowards(unit.lower, intent.degrees, TURN_DEGREES_PER_TICK[take.lowerBody]);
  const waits =
    turns && take.lowerBody === 'beforeThrust' && Math.abs(turn(unit.lower, intent.degrees)) > 1e-6;
  const direction = intent && !waits ? heading(intent.degrees) : ZERO;
  const wanted = scaled(direction, (intent?.speed ?? 0) * CRUISE[take.cruise]);
  const [way, share] =
    !intent && own['motion.brakes'] ? coast(match, unit) : integrate(match, unit, wanted);
  const normal = shift(match, unit, scaled(way, gear));
  if (normal) unit.velocity = rebound(match, unit.velocity, normal);
  const strain = normal || unit.pressing ? opposition(match, unit, direction) : 0;
  unit.pressing = strain > 0;

  const applied = Math.max(share, strain * THROTTLE[take.throttle].wall);
  const surcharge = intent ? surchargeOf(match, unit, applied, length(way)) : 0;
  drain(unit, rules.motorEnergyCost * applied + surcharge);
}
