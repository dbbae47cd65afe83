import { freeChoice } from '@rulewright/spec';
import { hitSource, landingHit } from '../rules/damage.js';
import {
  isStillDue,
  MUZZLE,
  pointBlank,
  shotLine,
  shotSpeed,
  wallsStopShots,
} from '../rules/shots.js';
import { ahead, distance, offsets } from '../state/compass.js';
import type { Actor, Shot } from '../state/scene.js';
import { rounded } from '../state/span.js';
import { TOLERANCE } from '../state/tolerances.js';
import { type ScifiJudge, TickJudge } from './tick-judge.js';

export const hitChoice = freeChoice(landingHit, {
  read: (_: ScifiJudge, hit) => hit,
  check(step, hit, _, source) {
    const judge = new TickJudge(step);
    const victim = judge.tick.actor(hit.targetId);
    if (!step.decide(hitSource, source).lands) {
      judge.fail(hitSource, { subject: 'the arena', field: 'hit', actual: hit });
    } else if (victim && source && 'plain' in source && source.plain)
      checkStrike(judge, source, victim);
  },
});

/** Holds a hit against the flight of a shot whose line is known. */
function checkStrike(judge: TickJudge, shot: Shot, victim: Actor): void {
  const { step, tick } = judge;
  const { rules, world, number } = tick;
  const subject = `shot ${shot.actionId}`;
  const wrong = { subject, field: 'strikes', expected: shot.due?.targetId, actual: victim.id };
  const radii = victim.radius + rules.projectileRadiusMeters;
  const touch = radii + TOLERANCE.cornerMeters;
  // A unit that moves may have been struck some way from where it ends the tick.
  const stride =
    victim.movedAt >= number - 1 ? rules.maxSpeedMetersPerSecond / rules.ticksPerSecond : 0;
  const slip = distance(victim.was, victim.at) + stride;
  const { along, aside } = offsets(shot.from, shot.heading, victim.at);
  const contact = along - touch - slip;

  const itself = victim.id === shot.ownerId && victim.movedAt < shot.firedAt;
  const onLine = step.decide(shotLine, aside - TOLERANCE.cornerMeters - slip);
  for (const clause of [shotLine, ...shot.shapedBy]) step.cite(clause, subject, 'strikes');
  if (itself || !onLine || along < -touch - slip) judge.halt(wrong, shotLine);

  const end = ahead(shot.from, shot.heading, contact);
  if (contact > 0 && step.decide(wallsStopShots, world, shot.from, end, -TOLERANCE.cornerMeters)) {
    judge.fail(wallsStopShots, wrong);
  }

  const ticks = number - shot.firedAt + MUZZLE.earlyTicks;
  const farthest =
    radii + MUZZLE.meters + (ticks * judge.bound(shotSpeed).most) / rules.ticksPerSecond;
  step.cite(shotSpeed, subject);
  if (contact > farthest) {
    const expected = `at most ${rounded(farthest + touch, 2)} m away by now`;
    judge.fail(shotSpeed, {
      ...wrong,
      expected,
      actual: `${victim.id}, ${rounded(along, 2)} m away`,
    });
  }
  if (!isStillDue(tick, shot)) return;
  step.cite(pointBlank, subject);
  if (victim.id !== shot.due?.targetId) judge.fail(pointBlank, wrong);
}

export function checkOverdueShots(judge: TickJudge): void {
  const { step, tick } = judge;
  for (const { due, actionId, shapedBy } of tick.scene.shots) {
    if (!due || due.by > tick.number) continue;
    const subject = `shot ${actionId}`;
    for (const clause of [pointBlank, ...shapedBy]) step.cite(clause, subject, 'strikes');
    judge.halt({ subject, field: 'strikes', expected: `${due.targetId} by now` }, pointBlank);
  }
}
