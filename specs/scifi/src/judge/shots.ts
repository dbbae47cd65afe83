import { freeChoice, type Mismatch } from '@rulewright/spec';
import type { Point } from '../messages/index.js';
import { hitSource, landingHit } from '../rules/damage.js';
import {
  dueOf,
  MUZZLE,
  pointBlank,
  shotLine,
  shotSpeed,
  shotTravels,
  strayOf,
  wallsStopShots,
} from '../rules/shots.js';
import { ahead, distance, offsets } from '../state/compass.js';
import type { Actor, Shot } from '../state/scene.js';
import { rounded } from '../state/span.js';
import { TOLERANCE } from '../state/tolerances.js';
import { checkBlastPlace } from './drone-flight.js';
import { type ScifiJudge, TickJudge } from './tick-judge.js';

export const hitChoice = freeChoice(landingHit, {
  read: (_: ScifiJudge, hit) => hit,
  check(step, hit, _, source) {
    const judge = new TickJudge(step);
    const victim = judge.tick.actor(hit.targetId);
    if (!step.decide(hitSource, source).lands) {
      judge.fail(hitSource, { subject: 'the arena', field: 'hit', actual: hit });
    } else if (victim && source && 'plain' in source) checkStrike(judge, source, victim);
    else if (hit.position && source && 'launchedAt' in source)
      checkBlastPlace(judge, source, hit.position);
  },
});

/** Holds a hit against the flight of its shot. */
function checkStrike(judge: TickJudge, shot: Shot, victim: Actor): void {
  const { step, tick } = judge;
  const { rules, world, number } = tick;
  const subject = `shot ${shot.actionId}`;
  const wrong = { subject, field: 'strikes', expected: shot.dueId, actual: victim.id };
  const touch = victim.radius + rules.projectileRadiusMeters + TOLERANCE.cornerMeters;
  // A unit that moves may have been struck some way from where it ends the tick.
  const stride =
    victim.movedAt >= number - 1 ? rules.maxSpeedMetersPerSecond / rules.ticksPerSecond : 0;
  const slip = distance(victim.was, victim.at) + stride;
  const sideways = strayOf(tick, shot, shot.drift.sideways);
  const { along, aside } = offsets(shot.from, shot.heading, victim.at);
  const contact = along - touch - slip;

  // An elevated shot may come down on its owner.
  const itself = shot.level && victim.id === shot.ownerId && victim.movedAt < shot.firedAt;
  const onLine = aside - slip - sideways <= judge.bound(shotLine).most;
  const behind = along < -touch - slip - strayOf(tick, shot, shot.drift.speed);
  for (const clause of [shotLine, ...shot.shapedBy]) step.cite(clause, subject, 'strikes');
  if (itself || !onLine || behind) judge.halt(wrong, shotLine);

  const end = ahead(shot.from, shot.heading, contact);
  const margin = -TOLERANCE.cornerMeters;
  const isStopped = (side: number): boolean => {
    const beside = (at: Point): Point => ahead(at, shot.heading + side, sideways);
    return step.decide(wallsStopShots, world, beside(shot.from), beside(end), margin);
  };
  if (shot.level && contact > 0 && isStopped(-90) && isStopped(90))
    judge.fail(wallsStopShots, wrong);

  if (shot.level) checkTiming(judge, shot, wrong, contact, along + (slip && slip + touch));
  const due = dueOf(tick, shot);
  if (!due) return;
  step.cite(pointBlank, subject);
  if (victim.id !== due.id) judge.fail(pointBlank, wrong);
}

/** Holds the time of a hit against the least and the most that its shot can have flown. */
function checkTiming(
  judge: TickJudge,
  { firedAt, plain, drift }: Shot,
  wrong: Mismatch,
  least: number,
  most: number,
): void {
  const { step, tick } = judge;
  const { rules, number } = tick;
  const headStart = rules.bodyRadiusMeters + rules.projectileRadiusMeters + MUZZLE.meters;
  const flown = (speed: number, lead: number): number =>
    (speed * (number - firedAt + lead)) / rules.ticksPerSecond;
  const clauses = plain ? [shotTravels, shotSpeed] : [shotTravels];
  for (const clause of clauses.filter((one) => step.applies(one))) {
    const speeds = judge.bound(clause);
    const farthest = headStart + flown(speeds.most + drift.speed, MUZZLE.earlyTicks);
    // A unit that overlaps the owner may be struck although its centre is behind the muzzle.
    const nearest = speeds.least > 0 ? flown(speeds.least, -MUZZLE.lateTicks - 1) : -Infinity;
    step.cite(clause, wrong.subject);
    if (least <= farthest && most >= nearest) continue;
    const [side, limit, meters] =
      least > farthest ? ['most', farthest, least] : ['least', nearest, most];
    judge.fail(clause, {
      subject: wrong.subject,
      field: 'flight',
      expected: `at ${side} ${rounded(limit, 2)} m by now`,
      actual: `${rounded(meters, 2)} m, to ${String(wrong.actual)}`,
    });
  }
}

export function checkOverdueShots(judge: TickJudge): void {
  const { step, tick } = judge;
  for (const shot of tick.scene.shots) {
    const due = dueOf(tick, shot);
    if (!due || shot.firedAt + due.ticks > tick.number) continue;
    const subject = `shot ${shot.actionId}`;
    for (const clause of [pointBlank, ...shot.shapedBy]) step.cite(clause, subject, 'strikes');
    judge.halt({ subject, field: 'strikes', expected: `${due.id} by now` }, pointBlank);
  }
}
