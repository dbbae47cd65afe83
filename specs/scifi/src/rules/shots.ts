import { Chapter, type Span } from '@rulewright/spec';
import type { Point, ScifiParameters, World } from '../messages/index.js';
import { ahead, distance, offsets, ORIGIN } from '../state/compass.js';
import type { Actor, Shot, Solid } from '../state/scene.js';
import { atMost, exactly, rounded } from '../state/span.js';
import { clearance, isCut } from '../state/terrain.js';
import type { Tick } from '../state/tick.js';
import { TOLERANCE } from '../state/tolerances.js';
import type { ActionAttempt } from './attempt.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['projectiles'] });

/** How far a shot surely carries. */
const POINT_BLANK_METERS = 3;

/** The steps in which a path is searched for another shot. */
const STRIDE_METERS = 0.05;

/** The speeds between which any projectile flies, in metres a second. */
export const SHOT_SPEEDS = { slowest: 2.5, fastest: 120 };

/** A shot may start these metres beyond the two radii, and be these ticks early or late. */
export const MUZZLE = { meters: 0.2, earlyTicks: 2, lateTicks: 3 };

/**
 * How near to a unit's centre a shot surely strikes it: within the middle half, and wherever else
 * the body is too thick for a shot to jump it in one tick.
 */
export function coreOf(p: ScifiParameters): number {
  const { bodyRadiusMeters: radius } = p;
  const stride = p.projectileSpeedMetersPerSecond / p.ticksPerSecond;
  const thick = Math.sqrt(Math.max(0, radius ** 2 - (stride / 2) ** 2));
  return Math.max(radius / 2, Math.min(0.8 * radius, thick));
}

export const pointBlank = chapter.clause({
  id: 'shot.hits',
  title: 'A point-blank shot hits',
  text: (p) =>
    `A level shot strikes a unit, still or moving, that stays within ${POINT_BLANK_METERS} m and ` +
    `has its centre within ${rounded(coreOf(p), 2)} m of the shot's path, if nothing is in the way, ` +
    `such as another unit's shot. It ` +
    `takes at most ${MUZZLE.lateTicks} ticks more than it would at ${SHOT_SPEEDS.slowest} m/s.`,
  /** The ticks that it may take to strike a unit that is so far along its line, and beside it. */
  rule: (along: number, aside: number, p: ScifiParameters): Span => {
    const sure = along <= POINT_BLANK_METERS && aside <= coreOf(p);
    const flight = (along / SHOT_SPEEDS.slowest) * p.ticksPerSecond;
    return atMost(sure ? Math.ceil(flight) + MUZZLE.lateTicks : Infinity);
  },
});

export const shotLine = chapter.clause({
  id: 'shot.line',
  title: 'Shots fly straight',
  text: (p) =>
    'A shot flies straight in its direction: 0 degrees is −y, and 90 is +x. It may keep the velocity ' +
    'of the unit that fired it. It strikes nobody farther from its path than `bodyRadiusMeters` ' +
    `(${p.bodyRadiusMeters}) plus \`projectileRadiusMeters\` (${p.projectileRadiusMeters}), to ` +
    `within ${TOLERANCE.cornerMeters} m. What an elevated shot clears is left to the engine.`,
  /** How far beside its path the centre of a unit that it strikes may be. */
  rule: (p: ScifiParameters): Span =>
    atMost(p.bodyRadiusMeters + p.projectileRadiusMeters + TOLERANCE.cornerMeters),
});

export const shotTravels = chapter.clause({
  id: 'shot.travels',
  title: 'Shots take time',
  text: () =>
    `A shot is a projectile, and no faster than ${SHOT_SPEEDS.fastest} m/s. It may have a head ` +
    `start of ${MUZZLE.meters} m from the unit's edge, and of ${MUZZLE.earlyTicks} ticks.`,
  rule: (): Span => atMost(SHOT_SPEEDS.fastest),
  mistakes: { 'strikes at once': () => atMost(100 * SHOT_SPEEDS.fastest) },
  legal: (claims): Record<string, string> =>
    claims.applies({ id: 'shot.speed' })
      ? {}
      : { 'goes above its bound': 'It gains less than the head start in any arena.' },
});

export const shotSpeed = chapter.clause({
  id: 'shot.speed',
  title: 'All shots have one speed',
  echoOf: ['shot.travels'],
  origin: 'ruling',
  needs: ['rulings'],
  text: (p) =>
    `A level shot from rest flies at \`projectileSpeedMetersPerSecond\` (${p.projectileSpeedMetersPerSecond}), ` +
    `with the head start of \`shot.travels\`, or up to ${MUZZLE.lateTicks} ticks late.`,
  rule: (p: ScifiParameters): Span => exactly(p.projectileSpeedMetersPerSecond),
  mistakes: {
    'is ten times as fast': (p) => exactly(10 * p.projectileSpeedMetersPerSecond),
    'is a tenth as fast': (p) => exactly(p.projectileSpeedMetersPerSecond / 10),
  },
});

export const wallsStopShots = chapter.clause({
  id: 'shot.walls',
  title: 'Walls stop shots',
  text: () =>
    `A level shot stops at a wall. One that passes within ${TOLERANCE.cornerMeters} m of a corner may stop or not.`,
  /** Whether it is stopped between two points, by walls that have grown by a margin. */
  rule: (world: World, from: Point, to: Point, grownBy: number): boolean =>
    isCut(world, from, to, grownBy),
});

export function launch(attempt: ActionAttempt, heading: number, damage: number): void {
  const { tick, actor, action, grounds } = attempt;
  const { scene, number } = tick;
  const { backward, ...drift } = driftOf(tick, actor, heading);
  const level = !action.elevationDegrees;
  const source = { actionId: action.id, ownerId: actor.id, from: actor.at, firedAt: number };
  const plain = level && drift.speed === 0;
  const shot = { heading, damage, level, plain, drift, shapedBy: grounds, ...source };
  const dueId = level && !backward ? sureTargetOf(tick, shot)?.id : undefined;
  scene.shots = [...scene.shots, { dueId, ...shot }];
  actor.recoilAt = actor.roughAt = number;
}

/** The velocity that a shot may have from its owner, and whether that may slow it. */
function driftOf(tick: Tick, actor: Actor, heading: number): Shot['drift'] & { backward: boolean } {
  const { number, rules } = tick;
  if (actor.movedAt < number - 2 && actor.freeUntil < number)
    return { speed: 0, sideways: 0, backward: false };
  // An engine's velocity may be a tick ahead of what its places show.
  const [now = ORIGIN, before = ORIGIN] = actor.velocities;
  const isNew = (actor.intent?.since ?? number) >= number - 1;
  const lead = isNew ? rules.accelerationMps2 / rules.ticksPerSecond : 0;
  const all = [before, now, { x: 2 * now.x - before.x, y: 2 * now.y - before.y }];
  const parts = all.map((one) => offsets(ORIGIN, heading, one));
  return {
    speed: Math.max(...all.map((one) => distance(ORIGIN, one))) + lead,
    sideways: Math.max(...parts.map(({ aside }) => aside)) + lead,
    backward: parts.some(({ along }) => along < -TOLERANCE.metersPerSecond),
  };
}

/** How far a shot may be from where it would be if its owner had stood still, at so much of that unit's speed. */
export function strayOf({ number, rules }: Tick, { firedAt }: Shot, speed: number): number {
  return (speed * (number - firedAt + MUZZLE.earlyTicks)) / rules.ticksPerSecond;
}

/** A unit on a shot's line, and the ticks after its firing by which the shot must have struck it. */
interface SureTarget {
  id: string;
  ticks: number;
}

/** The unit that a shot cannot miss as things stand in this tick, if there is one. */
export function sureTargetOf(tick: Tick, shot: Shot): SureTarget | undefined {
  const { rules, scene, world, step } = tick;
  const { actionId, ownerId, from, heading } = shot;
  const stray = strayOf(tick, shot, shot.drift.sideways);
  const wide = rules.projectileRadiusMeters + TOLERANCE.cornerMeters + TOLERANCE.meters + stray;
  const placed = (body: Solid): { body: Solid; along: number; aside: number; slip: number } => {
    const slip = body.movedAt >= tick.number - 1 ? distance(body.was, body.at) : 0;
    return { body, slip, ...offsets(from, heading, body.at) };
  };
  const [first, second] = scene.bodies
    .filter(({ id }) => id !== ownerId)
    .map(placed)
    .filter(({ body, along, aside, slip }) => Math.max(-along, aside) < body.radius + wide + slip)
    .sort((a, b) => a.along - b.along);
  if (first?.body.kind !== 'unit' || tick.alive(first.body) !== true) return undefined;
  const { body, along } = first;
  // A shot may start beyond a unit that overlaps its owner.
  if (along < 2 * body.radius - TOLERANCE.cornerMeters) return undefined;
  if (second && second.along - second.body.radius - wide - second.slip < along) return undefined;
  const aside = Math.max(first.aside, offsets(from, heading, body.was).aside) + stray;
  const ticks = step.within(pointBlank, Infinity, along, aside).most;
  if (ticks === Infinity) return undefined;
  if (scene.shots.some((other) => mayMeet(tick, shot, along - body.radius, other)))
    return undefined;
  if (isCut(world, from, body.at, -TOLERANCE.cornerMeters)) step.cite(wallsStopShots, actionId);
  const stopped = step.decide(wallsStopShots, world, from, ahead(from, heading, along), wide);
  return stopped ? undefined : { id: body.id, ticks };
}

/** Whether another unit's shot may touch this one within so many metres. The source does not say what then becomes of them. */
function mayMeet(tick: Tick, shot: Shot, meters: number, other: Shot): boolean {
  if (other.ownerId === shot.ownerId) return false;
  const { rules } = tick;
  const target = other.dueId === undefined ? undefined : tick.actor(other.dueId);
  const least = leastFlown(other, shot.firedAt, rules);
  const most = target ? distance(other.from, target.at) - target.radius : Infinity;
  const strays = [shot, other].map((one) => strayOf(tick, one, one.drift.sideways));
  const near = strays.reduce(
    (sum, one) => sum + one,
    2 * rules.projectileRadiusMeters + STRIDE_METERS,
  );
  for (let flown = rules.bodyRadiusMeters; flown <= meters; flown += STRIDE_METERS) {
    const { along, aside } = offsets(
      other.from,
      other.heading,
      ahead(shot.from, shot.heading, flown),
    );
    if (aside <= near && along >= least && along <= most) return true;
  }
  return false;
}

/** The unit that a shot has been sure to strike since it was fired. */
export function dueOf(tick: Tick, shot: Shot): SureTarget | undefined {
  const owner = shot.dueId === undefined ? undefined : tick.actor(shot.ownerId);
  const target = owner && tick.alive(owner) === true ? sureTargetOf(tick, shot) : undefined;
  return target?.id === shot.dueId ? target : undefined;
}

/** At the end of a tick, forgets the shots that must have ended, and the hits that are no longer sure. */
export function updateFlights(tick: Tick): void {
  const { scene } = tick;
  if (scene.shots.length === 0) return;
  scene.shots = scene.shots
    .filter((shot) => !hasEnded(tick, shot))
    .map((shot) => (!shot.dueId || dueOf(tick, shot) ? shot : { ...shot, dueId: undefined }));
}

/** The metres that even the slowest shot has behind it in some tick. Only a plain shot has a known flight. */
function leastFlown({ plain, firedAt }: Shot, number: number, rules: ScifiParameters): number {
  const seconds = (number - firedAt - MUZZLE.lateTicks) / rules.ticksPerSecond;
  return plain ? Math.max(0, SHOT_SPEEDS.slowest * seconds - 2 * rules.bodyRadiusMeters) : 0;
}

/** Whether even the slowest shot would have met a wall or an edge. */
function hasEnded({ number, rules, world }: Tick, shot: Shot): boolean {
  const { from, heading } = shot;
  const meters = leastFlown(shot, number, rules);
  if (meters === 0) return false;
  const at = ahead(from, heading, meters);
  return clearance(world, at) < 0 || isCut(world, from, at, -TOLERANCE.cornerMeters);
}
