import { Chapter, type Span } from '@rulewright/spec';
import type { Point, ScifiParameters, World } from '../messages/index.js';
import { ahead, offsets } from '../state/compass.js';
import type { Shot } from '../state/scene.js';
import { atMost } from '../state/span.js';
import { diagonal, isCut } from '../state/terrain.js';
import type { Tick } from '../state/tick.js';
import { TOLERANCE } from '../state/tolerances.js';
import type { ActionAttempt } from './attempt.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['projectiles'] });

/** How far a shot surely carries, and the ticks by which it may arrive late. */
const POINT_BLANK = { meters: 3, lateTicks: 3 };

/** A shot may start these metres beyond the two radii, and these ticks early. */
export const MUZZLE = { meters: 0.2, earlyTicks: 2 };

export const pointBlank = chapter.clause({
  id: 'shot.hits',
  title: 'A point-blank shot hits',
  origin: 'ruling',
  text: () =>
    `A level shot from rest at the middle half of a still unit within ${POINT_BLANK.meters} m, with ` +
    `nothing in the way, strikes it at most ${POINT_BLANK.lateTicks} ticks after it can have flown that far.`,
  /** The ticks that it may take to strike a unit that is so far along its line, and beside it. */
  rule: (along: number, aside: number, p: ScifiParameters): Span => {
    const sure = along <= POINT_BLANK.meters && aside <= p.bodyRadiusMeters / 2;
    const flight = (along / p.projectileSpeedMetersPerSecond) * p.ticksPerSecond;
    return atMost(sure ? Math.ceil(flight) + POINT_BLANK.lateTicks : Infinity);
  },
});

export const shotLine = chapter.clause({
  id: 'shot.line',
  title: 'Shots fly straight',
  text: (p) =>
    'A level shot from rest flies straight in its direction: 0 degrees is −y, and 90 is +x. It ' +
    `strikes nobody farther from that line than \`bodyRadiusMeters\` (${p.bodyRadiusMeters}) plus ` +
    `\`projectileRadiusMeters\` (${p.projectileRadiusMeters}), to within ${TOLERANCE.cornerMeters} m. ` +
    'The path of any other shot is left to the engine.',
  /** Whether it can strike a unit whose centre is so far beside its line. */
  rule: (aside: number, p: ScifiParameters): boolean =>
    aside <= p.bodyRadiusMeters + p.projectileRadiusMeters,
});

export const shotSpeed = chapter.clause({
  id: 'shot.speed',
  title: 'Shots take time',
  origin: 'ruling',
  text: (p) =>
    `A shot is no faster than \`projectileSpeedMetersPerSecond\` (${p.projectileSpeedMetersPerSecond}). ` +
    `It may have a head start of ${MUZZLE.meters} m from the unit's edge, and of ${MUZZLE.earlyTicks} ticks.`,
  rule: (p: ScifiParameters): Span => atMost(p.projectileSpeedMetersPerSecond),
  mistakes: { 'is ten times as fast': (p) => atMost(10 * p.projectileSpeedMetersPerSecond) },
});

export const wallsStopShots = chapter.clause({
  id: 'shot.walls',
  title: 'Walls stop shots',
  origin: 'ruling',
  text: () =>
    `A shot stops at a wall. One that passes within ${TOLERANCE.cornerMeters} m of a corner may stop or not.`,
  /** Whether it is stopped between two points, by walls that have grown by a margin. */
  rule: (world: World, from: Point, to: Point, grownBy: number): boolean =>
    isCut(world, from, to, grownBy),
});

export function launch(attempt: ActionAttempt, heading: number, damage: number): void {
  const { tick, actor, action, grounds } = attempt;
  const { scene, number } = tick;
  const still = actor.movedAt < number - 2 && actor.freeUntil < number;
  const plain = still && !action.elevationDegrees;
  const source = { actionId: action.id, ownerId: actor.id, from: actor.at, firedAt: number };
  const shot = { ...source, heading, damage, plain, shapedBy: grounds };
  scene.shots = [...scene.shots, { ...shot, due: plain ? dueOf(tick, shot) : undefined }];
}

/** The unit that a shot cannot miss, if there is one. */
function dueOf(tick: Tick, { actionId, ownerId, from, heading }: Shot): Shot['due'] {
  const { rules, scene, world, step } = tick;
  const wide = rules.projectileRadiusMeters + TOLERANCE.cornerMeters + TOLERANCE.meters;
  const [first, second] = scene.bodies
    .filter(({ id }) => id !== ownerId)
    .map((body) => ({ body, ...offsets(from, heading, body.at) }))
    .filter(({ body, along, aside }) => along > -body.radius - wide && aside < body.radius + wide)
    .sort((a, b) => a.along - b.along);
  if (first?.body.kind !== 'unit' || first.body.spent || first.along <= 0) return undefined;
  const { body, along, aside } = first;
  if (second && second.along - second.body.radius - wide < along) return undefined;
  const ticks = step.within(pointBlank, Infinity, along, aside).most;
  if (ticks === Infinity) return undefined;
  if (isCut(world, from, body.at, -TOLERANCE.cornerMeters)) step.cite(wallsStopShots, actionId);
  if (step.decide(wallsStopShots, world, from, ahead(from, heading, along), wide)) return undefined;
  return { targetId: body.id, by: tick.number + ticks };
}

/** Whether nothing has changed that could make a shot miss. */
export function isStillDue(tick: Tick, { due, firedAt, ownerId }: Shot): boolean {
  if (!due || tick.scene.bodies.some(({ movedAt }) => movedAt >= firedAt - 1)) return false;
  return [ownerId, due.targetId].every((id) => {
    const one = tick.actor(id);
    return one && tick.alive(one) === true;
  });
}

/** At the end of a tick, forgets the shots that must have left the arena, and the hits that are no longer sure. */
export function updateFlights(tick: Tick): void {
  const { scene, rules, number, world } = tick;
  if (scene.shots.length === 0) return;
  const longest = (diagonal(world) / rules.projectileSpeedMetersPerSecond) * rules.ticksPerSecond;
  // An elevated shot may be slow across the ground, and so is never forgotten.
  scene.shots = scene.shots
    .filter(({ plain, firedAt }) => !plain || number - firedAt < 2 * longest + 10)
    .map((shot) => (!shot.due || isStillDue(tick, shot) ? shot : { ...shot, due: undefined }));
}
