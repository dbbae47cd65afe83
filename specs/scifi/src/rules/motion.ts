import { Chapter } from '@rulewright/spec';
import { ahead, bearing, distance, offsets, ORIGIN } from '../state/compass.js';
import { speedTolerance } from '../state/rate.js';
import { rounded } from '../state/span.js';
import { clearance, isCut } from '../state/terrain.js';
import { TOLERANCE } from '../state/tolerances.js';
import type { Actor, Solid, Intent } from '../state/scene.js';
import type { Tick } from '../state/tick.js';
import type { Point, ScifiParameters } from '../messages/index.js';
import { final } from './energy.js';
import { areNear, isCruising, isSteady, settlingTicks, speedOf } from './ground.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['movement'] });

/** The clauses that hold with or without `movement`. */
export const rest = new Chapter<ScifiParameters>();

const staysPut = rest.clause({
  id: 'motion.stays-put',
  origin: 'ruling',
  text: () => 'A body at rest that nothing drives, tows, touches or hits stays where it is.',
});

const velocity = chapter.clause({
  id: 'motion.velocity',
  text: () =>
    'On open ground a move settles within 10% of its speed and direction, where 0 degrees is −y and 90 is +x.',
});

const topSpeed = chapter.clause({
  id: 'motion.top-speed',
  origin: 'ruling',
  text: (p) =>
    'On open ground no unit is more than 5% faster than `maxSpeedMetersPerSecond` ' +
    `(${p.maxSpeedMetersPerSecond}).`,
});

const acceleration = chapter.clause({
  id: 'motion.acceleration',
  text: (p) =>
    'On open ground, speed in any direction grows no faster than `accelerationMps2` ' +
    `(${p.accelerationMps2}) allows.`,
});

const lasts = chapter.clause({
  id: 'motion.lasts',
  text: (p) =>
    'A move goes on with no further command, until another or for `moveLifetimeSeconds` ' +
    `(${p.moveLifetimeSeconds}).`,
});

const disconnected = chapter.clause({
  id: 'motion.disconnected',
  text: () => 'A move goes on while its client is disconnected.',
});

const ends = chapter.clause({
  id: 'motion.ends',
  text: () => 'When a move has run out, or one of speed 0 has replaced it, the unit comes to rest.',
});

const walls = chapter.clause({
  id: 'motion.walls',
  text: ({ arenaWidthMeters: width, arenaHeightMeters: height }) => {
    const size = [width && `${width} m wide`, height && `${height} m high`].filter(Boolean);
    return `No body passes into a wall, or out of the arena${size.length > 0 ? `, which is ${size.join(' and ')}` : ''}.`;
  },
});

const spelledPoint = ({ x, y }: Point): string => `(${rounded(x, 3)}, ${rounded(y, 3)})`;
const spelledSpeed = (speed: number): string => `${rounded(speed, 2)} m/s`;

export function checkPlace(tick: Tick, body: Solid): void {
  const { step, world, number, scene } = tick;
  const { id: subject, was, at } = body;
  if (number === 1) step.cite(staysPut, subject);
  if (body.kind === 'unit' && body.pressed > 0) step.cite(walls, subject);
  if (body.movedAt < number) return;
  const wrong = { subject, field: 'position', actual: spelledPoint(at) };
  if (body.startedAt === number && body.freeUntil < number) {
    const astir = (other: Solid): boolean => Math.max(other.movedAt, other.freeUntil) >= number - 2;
    const touched = scene.bodies.some(
      (other) => other !== body && astir(other) && areNear(tick, body, other),
    );
    if (!touched) step.fail(staysPut, { ...wrong, expected: spelledPoint(was) });
  }
  const inside = clearance(world, at) < -TOLERANCE.meters;
  if (inside || isCut(world, was, at, -TOLERANCE.cornerMeters)) {
    step.fail(walls, { ...wrong, expected: 'in the arena, and on this side of every wall' });
  }
}

export function checkMotion(tick: Tick, actor: Actor): void {
  const { intent } = actor;
  if (actor.movedAt === tick.number && isSteady(tick, actor)) checkLimits(tick, actor);
  if (!intent) return;
  if (actor.spent && intent.perhapsUntil > tick.number) {
    actor.intent = { ...intent, surelyUntil: 0, perhapsUntil: tick.number, shapedBy: [final] };
  } else if (isCruising(tick, actor)) checkCruise(tick, actor, intent);
  else if (
    tick.number >
    intent.perhapsUntil + settlingTicks(tick, Math.max(intent.speed, intent.opening))
  ) {
    checkStop(tick, actor, intent);
  }
}

function checkLimits(tick: Tick, actor: Actor): void {
  const { step, rules } = tick;
  const { id: subject, velocities } = actor;
  const speed = speedOf(actor);
  const actual = spelledSpeed(speed);
  const top = rules.maxSpeedMetersPerSecond;
  const heading = bearing(ORIGIN, velocities[0] ?? ORIGIN);
  for (let ago = 1; ago <= Math.min(velocities.length, 8); ago++) {
    const before = Math.max(0, offsets(ORIGIN, heading, velocities[ago] ?? ORIGIN).along);
    const most = before + ((ago + 2) * rules.accelerationMps2) / rules.ticksPerSecond;
    if (speed <= most + 2 * speedTolerance(tick.rules)) continue;
    step.fail(acceleration, {
      subject,
      field: 'speed',
      expected: `at most ${spelledSpeed(most)}`,
      actual,
    });
  }
  if (speed > 1.05 * top + speedTolerance(tick.rules)) {
    step.fail(topSpeed, {
      subject,
      field: 'speed',
      expected: `at most ${spelledSpeed(top)}`,
      actual,
    });
  }
  if (actor.startedAt === tick.number) step.cite(acceleration, subject);
  if (actor.intent?.speed === top && speed > 0.5 * top) step.cite(topSpeed, subject);
}

function checkCruise(tick: Tick, actor: Actor, intent: Intent): void {
  const { step, number, order } = tick;
  const { id: subject, velocities } = actor;
  const [now = ORIGIN, before = ORIGIN] = velocities;
  const { speed, heading = bearing(ORIGIN, now) } = intent;
  const isOff = (one: Point): boolean =>
    distance(one, ahead(ORIGIN, heading, speed)) > 0.1 * speed + speedTolerance(tick.rules);
  // A unit that had its velocity and lost it has a move that ended too soon.
  const faded =
    !isOff(before) ||
    (speedOf(actor) < speedTolerance(tick.rules) && actor.movedAt >= intent.since);
  for (const clause of [velocity, ...(intent.heading === undefined ? [] : intent.shapedBy)]) {
    step.cite(clause, subject, 'velocity');
  }
  if (faded && (isOff(now) || number > intent.surelyUntil - 3))
    step.cite(lasts, subject, 'velocity');
  if (order.disconnected?.includes(subject)) step.cite(disconnected, subject, 'velocity');
  if (!isOff(now)) return;
  const spelled = (pace: number, degrees: number): string =>
    `${spelledSpeed(pace)} at ${rounded(degrees, 1)} degrees`;
  const actual = speedOf(actor) > 0 ? spelled(speedOf(actor), bearing(ORIGIN, now)) : 'at rest';
  step.halt({ subject, field: 'velocity', expected: spelled(speed, heading), actual }, velocity);
}

function checkStop(tick: Tick, actor: Actor, intent: Intent): void {
  actor.intent = undefined;
  if (!isSteady(tick, actor) || (actor.spent && actor.roughAt > intent.since)) return;
  const clause = actor.spent ? final : ends;
  const speed = speedOf(actor);
  tick.step.cite(clause, actor.id);
  if (speed <= speedTolerance(tick.rules)) return;
  tick.step.fail(clause, {
    subject: actor.id,
    field: 'speed',
    expected: 'at rest',
    actual: spelledSpeed(speed),
  });
}
