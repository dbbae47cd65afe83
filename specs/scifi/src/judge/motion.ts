import { freeChoice, type Span } from '@rulewright/spec';
import type { Point, TickRecord } from '../messages/index.js';
import { finalElimination } from '../rules/energy.js';
import {
  acceleration,
  brakesToRest,
  lastSpeedOf,
  moveLifetime,
  movesWhileAway,
  retireMove,
  settledSpeed,
  solidWalls,
  staysPut,
  STILL_METERS,
  stoppedSpeed,
  topSpeed,
} from '../rules/motion.js';
import { type Motion, noEarlyMotion, plainPhysics } from '../rules/plain-physics.js';
import { tickRecords } from '../rules/script.js';
import { cargoWalls } from '../rules/tether.js';
import type { ScifiClause } from '../shapes.js';
import { ahead, angleBetween, bearing, distance, offsets, ORIGIN } from '../state/compass.js';
import { areNear, hasRested, isCruising, isSteady, MEMORY, speedOf } from '../state/ground.js';
import { type Actor, type Intent, NEVER, type Solid } from '../state/scene.js';
import { admits, rounded } from '../state/span.js';
import { clearance } from '../state/terrain.js';
import type { Tick } from '../state/tick.js';
import { speedTolerance, TOLERANCE } from '../state/tolerances.js';
import { type ScifiJudge, TickJudge } from './tick-judge.js';

const spelledPoint = ({ x, y }: Point): string => `(${rounded(x, 3)}, ${rounded(y, 3)})`;
const spelledSpeed = (speed: number): string => `${rounded(speed, 2)} m/s`;

export function missingRecord(step: ScifiJudge, id: string): never {
  return step.fail(tickRecords, { subject: id, field: 'record', expected: 'its place and state' });
}

/** An engine may move things before the commands, so its places and hits are read as the tick begins. */
export const earlyMotionChoice = freeChoice(noEarlyMotion, {
  read(step: ScifiJudge, tick) {
    const { units, objects, hits } = new TickJudge(step).record as TickRecord;
    const places: Motion['places'] = [];
    for (const body of tick.scene.bodies) {
      const at =
        body.kind === 'unit'
          ? units[body.id]
          : (objects?.[body.id] ?? missingRecord(step, body.id));
      const least = body.movedAt < tick.number - 2 ? STILL_METERS : 0;
      if (at && distance(body.was, at) > least) places.push([body, at]);
    }
    return { places, hits: hits ?? [] };
  },
});

/** All of an engine's motion has been read by then. */
export const lateMotionChoice = freeChoice(plainPhysics, {
  read: (_: ScifiJudge, tick) => tick.hits,
});

export function checkPlace(judge: TickJudge, body: Solid): void {
  const { step, tick } = judge;
  const { world, number } = tick;
  const { id: subject, was, at } = body;
  if (number === 1) step.cite(staysPut, subject);
  if (body.kind === 'unit' && body.pressed > 0) step.cite(solidWalls, subject);
  if (body.hauledAt === number && clearance(world, at) < body.radius + TOLERANCE.cornerMeters)
    step.cite(cargoWalls, subject);
  if (body.movedAt < number) return;
  const fail = (clause: ScifiClause, expected: string): void =>
    judge.fail(clause, { subject, field: 'position', expected, actual: spelledPoint(at) });
  const setOff = body.startedAt === number && body.freeUntil < number && !mayBePushed(tick, body);
  if (setOff && distance(was, at) > judge.bound(staysPut).most) fail(staysPut, spelledPoint(was));

  // Cargo that was let go inside a wall has to get out of it.
  const stranded = body.hauledAt > NEVER && clearance(world, was) <= TOLERANCE.cornerMeters;
  const clause = stranded || body.hauledAt >= number - 1 ? cargoWalls : solidWalls;
  if (step.applies(clause) && !step.decide(clause, world, was, at, -TOLERANCE.meters)) {
    fail(clause, 'in the arena, and on this side of every wall');
  }
}

/** Whether another body, or a shot of its own, may have set a body off. */
function mayBePushed(tick: Tick, body: Solid): boolean {
  const recently = tick.number - 2;
  if (body.kind === 'unit' && body.recoilAt >= recently) return true;
  return tick.scene.bodies.some(
    (other) =>
      other !== body &&
      Math.max(other.movedAt, other.freeUntil) >= recently &&
      areNear(tick, body, other) &&
      !trails(body, other),
  );
}

/** Whether a body goes after another that draws away from it, as no push would make it. */
function trails({ was, at, radius }: Solid, other: Solid): boolean {
  const apart = distance(was, other.was);
  const leaves = apart > radius + other.radius && distance(was, other.at) > apart;
  return leaves && angleBetween(bearing(was, at), bearing(was, other.at)) < 45;
}

/** Takes the facing of legs that have turned from a frame, once they are surely still. */
export function adoptLegs({ tick }: TickJudge, actor: Actor, shown: unknown): void {
  const { moveLifetimeSeconds, ticksPerSecond } = tick.rules;
  const idle = tick.number - actor.steeredAt > (moveLifetimeSeconds + 1) * ticksPerSecond;
  if (idle && hasRested(tick, actor) && typeof shown === 'number') actor.lower = shown;
}

export function checkMotion(judge: TickJudge, actor: Actor): void {
  const { tick } = judge;
  if (actor.movedAt === tick.number && isSteady(tick, actor)) checkLimits(judge, actor);
  const ended = retireMove(tick, actor);
  if (ended) checkStop(judge, actor, ended);
  else if (actor.intent && isCruising(tick, actor)) checkCruise(judge, actor, actor.intent);
}

function checkLimits(judge: TickJudge, actor: Actor): void {
  const { step, tick } = judge;
  const { id: subject, velocities } = actor;
  const speed = speedOf(actor);
  const fail = (clause: ScifiClause, most: number): void =>
    judge.fail(clause, {
      subject,
      field: 'speed',
      expected: `at most ${spelledSpeed(most)}`,
      actual: spelledSpeed(speed),
    });
  const heading = bearing(ORIGIN, velocities[0] ?? ORIGIN);
  for (let ago = 1; ago <= Math.min(velocities.length, MEMORY); ago++) {
    const before = Math.max(0, offsets(ORIGIN, heading, velocities[ago] ?? ORIGIN).along);
    const most = before + judge.bound(acceleration, ago).most;
    if (speed > most + 2 * speedTolerance(tick.rules)) fail(acceleration, most);
  }
  const top = tick.rules.maxSpeedMetersPerSecond;
  if (speed > judge.bound(topSpeed).most) fail(topSpeed, top);
  if (actor.startedAt === tick.number) step.cite(acceleration, subject);
  if (actor.intent?.speed === top && speed > 0.5 * top) step.cite(topSpeed, subject);
}

function checkCruise(judge: TickJudge, actor: Actor, intent: Intent): void {
  const { step, tick } = judge;
  const { id: subject, velocities } = actor;
  const [now = ORIGIN, before = ORIGIN] = velocities;
  const { speed, heading = bearing(ORIGIN, now) } = intent;
  // A velocity may be off by as much sideways as it may along its heading.
  const { least, most } = judge.bound(settledSpeed, speed);
  const isOff = (one: Point): boolean =>
    distance(one, ahead(ORIGIN, heading, (least + most) / 2)) > (most - least) / 2;
  // A unit that had its velocity and lost it has a move that ended too soon.
  const stopped = speedOf(actor) < speedTolerance(tick.rules) && actor.movedAt >= intent.since;
  const faded = (stopped || !isOff(before)) && (isOff(now) || tick.number > intent.surelyUntil - 3);
  for (const clause of [settledSpeed, ...(intent.heading === undefined ? [] : intent.shapedBy)]) {
    step.cite(clause, subject, 'velocity');
  }
  if (faded) step.cite(moveLifetime, subject, 'velocity');
  if (tick.isDisconnected(actor)) step.cite(movesWhileAway, subject, 'velocity');
  if (!isOff(now)) return;
  const inWords = (pace: number, degrees: number): string =>
    `${spelledSpeed(pace)} at ${rounded(degrees, 1)} degrees`;
  const actual = speedOf(actor) > 0 ? inWords(speedOf(actor), bearing(ORIGIN, now)) : 'at rest';
  judge.halt(
    { subject, field: 'velocity', expected: inWords(speed, heading), actual },
    settledSpeed,
  );
}

function checkStop(judge: TickJudge, actor: Actor, intent: Intent): void {
  const { step, tick } = judge;
  if (!isSteady(tick, actor) || (actor.spent && actor.roughAt > intent.since)) return;
  const speed = speedOf(actor);
  const hold = (clause: ScifiClause, bound: Span, expected: string): void => {
    step.cite(clause, actor.id);
    if (admits(bound, speed)) return;
    judge.fail(clause, {
      subject: actor.id,
      field: 'speed',
      expected,
      actual: spelledSpeed(speed),
    });
  };
  const slower = judge.bound(stoppedSpeed, lastSpeedOf(intent));
  const clause = actor.spent ? finalElimination : stoppedSpeed;
  hold(clause, slower, `at most ${spelledSpeed(slower.most)}`);
  if (step.applies(brakesToRest)) hold(brakesToRest, judge.bound(brakesToRest), 'at rest');
}
