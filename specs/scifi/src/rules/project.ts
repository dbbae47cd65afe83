import { Chapter, type Span, valuesOf } from '@rulewright/spec';
import type { ScifiParameters } from '../messages/index.js';
import { angleBetween, wrapped } from '../state/compass.js';
import type { Maybe } from '../state/maybe.js';
import { exactly, exceeds } from '../state/span.js';
import { isFleeting, isRunning } from '../state/timer.js';
import { TOLERANCE } from '../state/tolerances.js';
import {
  type ActionAttempt,
  hasDone,
  type Outcome,
  type Rejection,
  succeedsAs,
} from './attempt.js';
import { shotDamage } from './damage.js';
import { isTooDear, lackOfEnergy } from './energy.js';
import { directionOf, type Facing, isInBodyFrame, valueOr } from './fields.js';
import { heatUp, lastShotFires, mayOverheat, weighHeat } from './heat.js';
import { withinATick } from './leeway.js';
import { payPrice, priceOf } from './prices.js';
import { weighRetry } from './rejections.js';
import { launch } from './shots.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['projectiles'] });

export const projectFires = chapter.clause({
  id: 'project.fires',
  title: 'Firing a shot',
  text: () => '`project` fires a shot, as `spawned`.',
  rule: (): Outcome => succeedsAs('spawned'),
});

export const shotCost = chapter.clause({
  id: 'project.cost',
  title: 'The price of a shot',
  origin: 'ruling',
  needs: ['rulings'],
  text: () => 'A shot costs its `energyAmount`, hit or miss.',
  rule: (amount: number): number => amount,
});

export const firingArc = chapter.clause({
  id: 'project.torso',
  title: 'No firing backwards',
  when: (p) => p.torsoLimitDegrees < 180,
  text: ({ torsoLimitDegrees: limit }) =>
    `A shot leaves within ${limit} degrees of the upper body's facing, ${limit} included. A wider ` +
    'one is `outside-torso-direction`. Angles that are not whole may be off by ' +
    `${TOLERANCE.degrees} degrees.`,
  rule: (
    degreesOff: number,
    whole: boolean,
    { torsoLimitDegrees: limit }: ScifiParameters,
  ): Maybe => (whole ? degreesOff > limit : exceeds(exactly(degreesOff), limit, TOLERANCE.degrees)),
});

export const shotBodyFrame = chapter.clause({
  id: 'project.body-frame',
  title: 'Firing relative to the torso',
  text: ({ torsoLimitDegrees: limit }) =>
    `In the body frame a shot counts from the upper body's facing, from −${limit} to ${limit}.`,
  rule: (): Facing => 'upper',
  mistakes: {
    'counts from the lower body': (): Facing => 'lower',
    'counts from north': (): Facing => 'north',
  },
});

export const shotAfterAim = chapter.clause({
  id: 'project.after-aim',
  title: 'Aim, then fire',
  text: () => 'An `aim` earlier in the same command counts for the direction of a shot.',
  /** Whether the shot uses the new facing, and not the one from before the command. */
  rule: (): boolean => true,
});

export const shotOutOfEnergy = chapter.clause({
  id: 'project.out-of-energy',
  title: 'No shot on credit',
  text: () => 'A shot that costs more than the reserve is `out-of-energy`.',
  rule: (cost: Span, reserve: Span): Maybe => isTooDear(cost, reserve),
});

export const shotCooldown = chapter.clause({
  id: 'project.cooldown',
  title: 'A pause between shots',
  // Where every shot overheats, the lock hides a cooldown that does not clearly outlast it.
  when: (p) =>
    p.projectHeatPerShot <= p.projectOverheatThreshold ||
    p.projectCooldownSeconds > p.projectOverheatLockSeconds + 5 / p.ticksPerSecond,
  text: (p) =>
    `For \`projectCooldownSeconds\` (${p.projectCooldownSeconds}) after a shot, to within a tick, ` +
    'another is `on-cooldown`.',
  rule: (p: ScifiParameters): number => p.projectCooldownSeconds,
  mistakes: {
    'is over at once': () => 0,
    'lasts three ticks longer': (p) => p.projectCooldownSeconds + 3 / p.ticksPerSecond,
  },
  legal: (claims) => withinATick(valuesOf(claims).projectCooldownSeconds, valuesOf(claims)),
});

const from270 = chapter.openPoint({
  id: 'open.shot-from-270',
  question: 'What becomes of a shot at 270 to 359.99 degrees in the body frame?',
  readings: { taken: 'It fires as the negative angle.', refused: '`outside-torso-direction`.' },
});

export function project(attempt: ActionAttempt): void {
  const { tick, actor, action } = attempt;
  const { step, number } = tick;
  const aimed = hasDone(tick, actor, 'aim');
  const facing = aimed && !step.decide(shotAfterAim) ? actor.upperWas : actor.upper;
  const heading = wrapped(directionOf(attempt, shotBodyFrame, facing).degrees);
  if (aimed) attempt.allow(shotAfterAim);
  const amount = valueOr(attempt, action.energyAmount, 'projectAmount');
  const cost = priceOf(attempt, shotCost, amount);
  const seconds = step.decide(shotCooldown);

  attempt.rejectIf(tooWide(attempt, heading, facing));
  attempt.rejectIf(lackOfEnergy(attempt, shotOutOfEnergy, cost, 'out-of-energy'));
  weighRetry(attempt, seconds);
  weighHeat(attempt, { clause: shotCooldown, applies: isRunning(actor.shotCooldown, number) });
  if (!attempt.resolveBy(projectFires)) {
    const waits = attempt.result.outcome === 'on-cooldown' && tick.has('heat');
    if (waits && !step.applies(lastShotFires)) mayOverheat(tick, actor);
    return;
  }

  if (isFleeting(actor.shotCooldown)) step.cite(shotCooldown, attempt.subject);
  payPrice(attempt, shotCost, cost);
  heatUp(tick, actor, amount);
  actor.shotCooldown = tick.timer(seconds);
  launch(attempt, heading, step.decide(shotDamage, amount));
}

function tooWide(attempt: ActionAttempt, heading: number, facing: number): Rejection {
  const { tick, action } = attempt;
  const { directionDegrees: asked = 0 } = action;
  const inBody = isInBodyFrame(attempt);
  const off = inBody ? angleBetween(asked, 0) : angleBetween(heading, facing);
  const whole = Number.isInteger(asked) && (inBody || Number.isInteger(facing));
  const applies = tick.step.decide(firingArc, off, whole);
  const rejection = { clause: firingArc, applies, outcomes: ['outside-torso-direction'] };
  const wraps = inBody && Math.abs(asked) > tick.rules.torsoLimitDegrees;
  if (applies === true || !wraps) return rejection;
  return { ...rejection, applies: 'maybe', open: wrapped(asked) === asked && from270 };
}
