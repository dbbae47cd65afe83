import { Chapter, type Span } from '@rulewright/spec';
import type { Point, ScifiParameters, World } from '../messages/index.js';
import type { ScifiClause } from '../shapes.js';
import {
  isSteady,
  LEG_DEGREES_PER_SECOND,
  SETTLING,
  settlingTicks,
  speedOf,
} from '../state/ground.js';
import type { Actor, Intent } from '../state/scene.js';
import { atMost, exactly, rounded, widened } from '../state/span.js';
import { clearance, isCut } from '../state/terrain.js';
import type { Tick } from '../state/tick.js';
import { percent, speedTolerance, TOLERANCE } from '../state/tolerances.js';
import { finalElimination } from './energy.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['movement'] });

/** The clauses that hold with or without `movement`. */
export const restChapter = new Chapter<ScifiParameters>();

/** A body at rest keeps its exact place until it is this far from it. */
export const STILL_METERS = 2 * TOLERANCE.meters;

/** The share by which a unit may exceed the top speed. */
const OVERSHOOT = 0.05;

/** The share of its speed that a unit which coasts must lose in the time that a motor may take to stop. */
const COASTING_LOSS = 0.05;

/** The ticks by which an engine's acceleration may be ahead. */
const HEAD_START_TICKS = 2;

const SETTLING_TIME = `${SETTLING.factor} times the time that full acceleration needs, plus ${SETTLING.seconds} s`;

const toWithin = (p: ScifiParameters, errors = 1): string =>
  `to within ${rounded(errors * speedTolerance(p))} m/s`;

export const staysPut = restChapter.clause({
  id: 'motion.stays-put',
  title: 'A body at rest stays put',
  text: () =>
    'A body at rest that nothing drives, tows, pushes or hits stays where it is, to within ' +
    `${STILL_METERS} m. A unit may recoil from its own shot.`,
  /** The metres that it may move. */
  rule: (): Span => atMost(STILL_METERS),
});

export const settledSpeed = chapter.clause({
  id: 'motion.velocity',
  title: 'A move reaches its velocity',
  text: (p) =>
    `On open ground a move settles within ${percent(TOLERANCE.velocityShare)} of its speed and ` +
    `direction, ${toWithin(p)}, where 0 degrees is −y and 90 is +x. That takes at most ${SETTLING_TIME}, ` +
    `plus the time to turn the lower body at ${LEG_DEGREES_PER_SECOND} degrees a second.`,
  rule: (asked: number, p: ScifiParameters): Span =>
    widened(exactly(asked), TOLERANCE.velocityShare * asked + speedTolerance(p)),
});

export const topSpeed = chapter.clause({
  id: 'motion.top-speed',
  title: 'The top speed',
  text: (p) =>
    `On open ground no unit is more than ${percent(OVERSHOOT)} faster than ` +
    `\`maxSpeedMetersPerSecond\` (${p.maxSpeedMetersPerSecond}), ${toWithin(p)}.`,
  rule: (p: ScifiParameters): Span =>
    atMost((1 + OVERSHOOT) * p.maxSpeedMetersPerSecond + speedTolerance(p)),
});

export const acceleration = chapter.clause({
  id: 'motion.acceleration',
  title: 'Speed takes time',
  text: (p) =>
    'On open ground, speed in any direction grows no faster than `accelerationMps2` ' +
    `(${p.accelerationMps2}) allows with a head start of ${HEAD_START_TICKS} ticks, ${toWithin(p, 2)}.`,
  /** The speed that a unit may gain in so many ticks. */
  rule: (ticks: number, p: ScifiParameters): Span =>
    atMost(((ticks + HEAD_START_TICKS) * p.accelerationMps2) / p.ticksPerSecond),
});

export const moveLifetime = chapter.clause({
  id: 'motion.lasts',
  title: 'A move lasts a while',
  text: (p) =>
    'A move goes on with no further command, until another or for `moveLifetimeSeconds` ' +
    `(${p.moveLifetimeSeconds}), to within ${TOLERANCE.moveSeconds} s. After a command without a ` +
    'move, it may run on, stop, or start its lifetime again.',
  rule: (p: ScifiParameters): number => p.moveLifetimeSeconds,
  mistakes: {
    'runs half as long': (p) => p.moveLifetimeSeconds / 2,
    'runs twice as long': (p) => 2 * p.moveLifetimeSeconds,
  },
});

export const movesWhileAway = chapter.clause({
  id: 'motion.disconnected',
  title: 'A move outlasts its connection',
  text: () => 'A move goes on while its client is disconnected.',
  /** Whether this move goes on. */
  rule: (_move: Intent): boolean => true,
});

export const stoppedSpeed = chapter.clause({
  id: 'motion.ends',
  title: 'A unit slows when its move ends',
  text: (p) =>
    'When a move has run out, or one of speed 0 has replaced it, the unit brakes or coasts. It ' +
    `loses at least ${percent(COASTING_LOSS)} of its speed, ${toWithin(p)}, in each stretch of ${SETTLING_TIME}.`,
  /** The speed that it may have left after one stretch. */
  rule: (speed: number, p: ScifiParameters): Span =>
    atMost((1 - COASTING_LOSS) * speed + speedTolerance(p)),
});

export const brakesToRest = chapter.clause({
  id: 'motion.brakes',
  title: 'A unit does not coast',
  origin: 'ruling',
  needs: ['rulings'],
  text: (p) =>
    'When a move has run out, or one of speed 0 has replaced it, the motor brakes the unit to rest, ' +
    `${toWithin(p)}, and is paid for that. It takes at most ${SETTLING_TIME}.`,
  rule: (p: ScifiParameters): Span => atMost(speedTolerance(p)),
});

export const solidWalls = chapter.clause({
  id: 'motion.walls',
  title: 'Walls are solid',
  text: ({ arenaWidthMeters: width, arenaHeightMeters: height }) => {
    const size = [width && `${width} m wide`, height && `${height} m high`].filter(Boolean);
    const arena = size.length > 0 ? `the arena, which is ${size.join(' and ')}` : 'the arena';
    return `The centre of a body that is not in tow never passes through a wall, or out of ${arena}. It may cut a corner by ${TOLERANCE.cornerMeters} m.`;
  },
  rule: (world: World, from: Point, to: Point, room: number): boolean =>
    isPassable(world, from, to, room),
});

/** Whether a body that needs so much room can go from one place to another. */
export function isPassable(world: World, from: Point, to: Point, room: number): boolean {
  return clearance(world, to) >= room && !isCut(world, from, to, -TOLERANCE.cornerMeters);
}

/** Until when a move of this tick must run, and until when it may. */
export function lifetimeOf(tick: Tick): Pick<Intent, 'surelyUntil' | 'perhapsUntil'> {
  const seconds = tick.step.decide(moveLifetime);
  const end = (error: number): number =>
    tick.number + (seconds + error) * tick.rules.ticksPerSecond;
  return {
    surelyUntil: Math.floor(end(-TOLERANCE.moveSeconds)) - 2,
    perhapsUntil: Math.ceil(end(TOLERANCE.moveSeconds)) + 1,
  };
}

/** At the start of a tick, asks whether the move of a disconnected unit goes on. */
export function keepMoving(tick: Tick, actor: Actor): void {
  const { intent } = actor;
  if (!intent || !tick.isDisconnected(actor) || tick.step.decide(movesWhileAway, intent)) return;
  actor.intent = cutShort(tick, intent, movesWhileAway);
}

/** The speed from which a unit slows down when its move ends. */
export function lastSpeedOf({ speed, initialSpeed }: Intent): number {
  return Math.max(speed, initialSpeed);
}

/** At the end of a tick, ends the move of a corpse. Returns a move whose unit must have slowed by now. */
export function retireMove(tick: Tick, actor: Actor): Intent | undefined {
  const { intent } = actor;
  if (!intent) return undefined;
  if (actor.spent) actor.intent = cutShort(tick, intent, finalElimination);
  if (tick.number <= intent.perhapsUntil + settlingTicks(tick, lastSpeedOf(intent)))
    return undefined;
  // A unit that still coasts must go on losing speed.
  const left = { speed: 0, initialSpeed: speedOf(actor), perhapsUntil: tick.number };
  const coasts = left.initialSpeed > speedTolerance(tick.rules) && isSteady(tick, actor);
  actor.intent = coasts ? { ...intent, ...left } : undefined;
  return intent;
}

function cutShort({ number }: Tick, intent: Intent, clause: ScifiClause): Intent {
  if (intent.perhapsUntil <= number) return intent;
  return { ...intent, surelyUntil: 0, perhapsUntil: number, shapedBy: [clause] };
}
