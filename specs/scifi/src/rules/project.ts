import { Chapter } from '@rulewright/spec';
import type { Deed, Hurdle } from './deed.js';
import { angleBetween, wrapped } from '../state/compass.js';
import { atMost, exactly } from '../state/span.js';
import { isFleeting, isRunning } from '../state/timer.js';
import { TOLERANCE } from '../state/tolerances.js';
import { not } from '../state/truth.js';
import type { ScifiParameters } from '../messages/index.js';
import { shotDamage } from './damage.js';
import { pay, tooDear } from './energy.js';
import { directionOf, isInBodyFrame, valueOr } from './fields.js';
import { heatUp, overheated } from './heat.js';
import { launch } from './shots.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['projectiles'] });

const fires = chapter.clause({
  id: 'project.fires',
  text: () => '`project` fires a shot, as `spawned`.',
});

const cost = chapter.clause({
  id: 'project.cost',
  origin: 'ruling',
  text: () => 'A shot costs its `energyAmount`, hit or miss.',
});

const torso = chapter.clause({
  id: 'project.torso',
  when: (p) => p.torsoLimitDegrees < 180,
  text: ({ torsoLimitDegrees: limit }) =>
    `A shot leaves within ${limit} degrees of the upper body's facing, ${limit} included. A wider ` +
    'one is `outside-torso-direction`.',
});

const bodyFrame = chapter.clause({
  id: 'project.body-frame',
  text: ({ torsoLimitDegrees: limit }) =>
    `In the body frame a shot counts from the upper body's facing, from −${limit} to ${limit}.`,
});

const afterAim = chapter.clause({
  id: 'project.after-aim',
  text: () => 'An `aim` earlier in the same command counts for the direction of a shot.',
});

const outOfEnergy = chapter.clause({
  id: 'project.out-of-energy',
  text: () => 'A shot that costs more than the reserve is `out-of-energy`.',
});

const cooldown = chapter.clause({
  id: 'project.cooldown',
  // Where every shot overheats, the lock hides a cooldown that does not clearly outlast it.
  when: (p) =>
    p.projectHeatPerShot <= p.projectOverheatThreshold ||
    p.projectCooldownSeconds > p.projectOverheatLockSeconds + 5 / p.ticksPerSecond,
  text: (p) =>
    `For \`projectCooldownSeconds\` (${p.projectCooldownSeconds}) after a shot, another is ` +
    '`on-cooldown`.',
});

const from270 = chapter.openPoint({
  id: 'open.shot-from-270',
  question: 'What becomes of a shot at 270 to 359.99 degrees in the body frame?',
  readings: { taken: 'It fires as the negative angle.', refused: '`outside-torso-direction`.' },
});

function tooWide(deed: Deed, heading: number): Hurdle {
  const { tick, actor, action } = deed;
  const { directionDegrees: asked = 0 } = action;
  const limit = tick.rules.torsoLimitDegrees;
  const inBody = isInBodyFrame(deed);
  const off = inBody ? angleBetween(asked, 0) : angleBetween(heading, actor.upper);
  // The limit itself is put to the test only with whole numbers, which no engine rounds.
  const whole = Number.isInteger(asked) && (inBody || Number.isInteger(actor.upper));
  const wide = whole ? off > limit : not(atMost(exactly(off), limit, TOLERANCE.degrees));
  const hurdle = { clause: torso, outcomes: ['outside-torso-direction'], holds: wide };
  if (wide === true || !inBody || Math.abs(asked) <= limit) return hurdle;
  return { ...hurdle, holds: 'maybe', open: wrapped(asked) === asked && from270 };
}

export function project(deed: Deed): void {
  const { tick, actor, action } = deed;
  const { rules, step } = tick;
  const heading = directionOf(deed, actor.upper, bodyFrame);
  const aimed = tick.deeds.some((one) => one.actor === actor && one.result.outcome === 'rotated');
  if (aimed) deed.shapedBy.push(afterAim);
  const amount = valueOr(deed, action.energyAmount, rules.defaultProjectAmount);
  const waiting = {
    clause: cooldown,
    outcomes: ['on-cooldown'],
    holds: isRunning(actor.shotCooldown, tick.number),
  };
  const locked = overheated(deed);

  const passes = deed.passes(fires, 'spawned', [
    tooWide(deed, heading),
    tooDear(deed, outOfEnergy, exactly(amount), 'out-of-energy'),
    ...(actor.lock && tick.has('heat') ? [locked, waiting] : [waiting, locked]),
  ]);
  if (!passes) return;
  if (isFleeting(actor.shotCooldown)) step.cite(cooldown, deed.subject);
  pay(deed, cost, exactly(amount));
  heatUp(deed);
  actor.shotCooldown = tick.timer(rules.projectCooldownSeconds);
  launch(deed, heading, tick.step.decide(shotDamage, amount));
}
