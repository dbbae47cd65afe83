import { Chapter } from '@rulewright/spec';
import type { Deed } from './deed.js';
import { ahead, distance, offsets } from '../state/compass.js';
import { rounded } from '../state/span.js';
import { diagonal, isCut } from '../state/terrain.js';
import { TOLERANCE } from '../state/tolerances.js';
import type { Actor, Shot } from '../state/scene.js';
import type { Tick } from '../state/tick.js';
import type { ScifiParameters } from '../messages/index.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['projectiles'] });

/** How far a shot surely carries. */
export const POINT_BLANK_METERS = 3;

const hits = chapter.clause({
  id: 'shot.hits',
  origin: 'ruling',
  text: () =>
    `A level shot at the middle of a still unit within ${POINT_BLANK_METERS} m, with nothing in the ` +
    'way, strikes it as soon as it can have flown that far.',
});

const line = chapter.clause({
  id: 'shot.line',
  text: (p) =>
    'A shot flies straight in its direction: 0 degrees is −y, and 90 is +x. It strikes nobody ' +
    `farther from that line than \`bodyRadiusMeters\` (${p.bodyRadiusMeters}) plus ` +
    `\`projectileRadiusMeters\` (${p.projectileRadiusMeters}).`,
});

const speed = chapter.clause({
  id: 'shot.speed',
  origin: 'ruling',
  text: (p) =>
    'A shot is no faster than `projectileSpeedMetersPerSecond` ' +
    `(${p.projectileSpeedMetersPerSecond}).`,
});

const walls = chapter.clause({
  id: 'shot.walls',
  origin: 'ruling',
  text: () => 'A shot stops at a wall.',
});

/** What a muzzle may add to a shot's start, beyond the radii. */
const MUZZLE_METERS = 0.2;

export function launch(deed: Deed, heading: number, damage: number): void {
  const { tick, actor, action, shapedBy } = deed;
  const { scene, number } = tick;
  const still = actor.movedAt < number - 2 && actor.freeUntil < number;
  const plain = still && !action.elevationDegrees;
  const shot = {
    actionId: action.id,
    ownerId: actor.id,
    from: actor.at,
    heading,
    damage,
    firedAt: number,
    plain,
    shapedBy,
  };
  scene.shots = [...scene.shots, { ...shot, due: plain ? dueOf(tick, shot) : undefined }];
}

function dueOf(tick: Tick, shot: Shot): Shot['due'] {
  const { rules, scene, world, step } = tick;
  const wide = rules.projectileRadiusMeters + TOLERANCE.cornerMeters + TOLERANCE.meters;
  const inLine = scene.bodies
    .filter(({ id }) => id !== shot.ownerId)
    .map((body) => ({ body, ...offsets(shot.from, shot.heading, body.at) }))
    .filter(({ body, along, aside }) => along > -body.radius - wide && aside < body.radius + wide)
    .sort((a, b) => a.along - b.along);
  const [first, second] = inLine;
  if (first?.body.kind !== 'unit' || first.body.spent || first.along <= 0) return undefined;
  const { body, along, aside } = first;
  if (second && second.along - second.body.radius - wide < along) return undefined;
  if (along > POINT_BLANK_METERS || aside > body.radius / 2) return undefined;
  if (isCut(world, shot.from, body.at, -TOLERANCE.cornerMeters)) step.cite(walls, shot.actionId);
  if (isCut(world, shot.from, ahead(shot.from, shot.heading, along), wide)) return undefined;
  const flight = (along / rules.projectileSpeedMetersPerSecond) * rules.ticksPerSecond;
  return { targetId: body.id, by: tick.number + Math.ceil(flight) + 3 };
}

/** Whether nothing has changed that could make a shot miss. */
function isStillDue(tick: Tick, { due, firedAt, ownerId }: Shot): boolean {
  const stirred = tick.scene.bodies.some(({ movedAt }) => movedAt >= firedAt - 1);
  const fell = [ownerId, due?.targetId].some((id) => {
    const one = tick.actor(id);
    return !one || tick.alive(one) !== true;
  });
  return due !== undefined && !stirred && !fell;
}

/** Holds a hit against the flight of its shot. */
export function checkStrike(tick: Tick, shot: Shot, victim: Actor): void {
  const { rules, step, world, number } = tick;
  const subject = `shot ${shot.actionId}`;
  const touch = victim.radius + rules.projectileRadiusMeters + TOLERANCE.cornerMeters;
  const slip =
    distance(victim.was, victim.at) +
    (victim.movedAt >= number - 1 ? rules.maxSpeedMetersPerSecond / rules.ticksPerSecond : 0);
  const { along, aside } = offsets(shot.from, shot.heading, victim.at);
  const wrong = { subject, field: 'strikes', expected: shot.due?.targetId, actual: victim.id };
  if (!shot.plain) return;

  const itself = victim.id === shot.ownerId && victim.movedAt < shot.firedAt;
  for (const clause of [line, ...shot.shapedBy]) step.cite(clause, subject, 'strikes');
  if (itself || aside > touch + slip || along < -touch - slip) step.halt(wrong, line);
  const start = rules.bodyRadiusMeters + rules.projectileRadiusMeters + MUZZLE_METERS;
  const contact = ahead(shot.from, shot.heading, Math.max(0, along - touch - slip));
  const beyondMuzzle = along - touch - slip > 0;
  if (beyondMuzzle && isCut(world, shot.from, contact, -TOLERANCE.cornerMeters))
    step.fail(walls, wrong);

  const flown =
    ((number - shot.firedAt + 2) * rules.projectileSpeedMetersPerSecond) / rules.ticksPerSecond;
  step.cite(speed, subject);
  if (along - touch - slip > start + flown) {
    const expected = `at most ${rounded(start + flown + touch, 2)} m away by now`;
    step.fail(speed, { ...wrong, expected, actual: `${victim.id}, ${rounded(along, 2)} m away` });
  }
  if (!isStillDue(tick, shot)) return;
  step.cite(hits, subject);
  if (victim.id !== shot.due?.targetId) step.fail(hits, wrong);
}

/** Finds the shots that are overdue, and forgets those that must have left the arena. */
export function checkFlights(tick: Tick): void {
  const { scene, step, rules, number } = tick;
  if (scene.shots.length === 0) return;
  // An elevated shot may be slow across the ground, and so is never forgotten.
  const longest =
    (diagonal(tick.world) / rules.projectileSpeedMetersPerSecond) * rules.ticksPerSecond;
  scene.shots = scene.shots
    .filter(({ plain, firedAt }) => !plain || number - firedAt < 2 * longest + 10)
    .map((shot) => (!shot.due || isStillDue(tick, shot) ? shot : { ...shot, due: undefined }));
  for (const { due, actionId, shapedBy } of scene.shots) {
    if (!due || due.by > number) continue;
    const subject = `shot ${actionId}`;
    for (const clause of [hits, ...shapedBy]) step.cite(clause, subject, 'strikes');
    step.halt({ subject, field: 'strikes', expected: `${due.targetId} by now` }, hits);
  }
}
