import { Chapter } from '@rulewright/spec';
import type { ScifiParameters } from '../messages/index.js';
import { wrapped } from '../state/compass.js';
import type { Sight } from '../state/scene.js';
import { exactly } from '../state/span.js';
import { isRunning } from '../state/timer.js';
import { TOLERANCE } from '../state/tolerances.js';
import { type ActionAttempt, succeedsAs } from './attempt.js';
import { drain, RESERVE } from './energy.js';
import { directionOf, type Facing } from './fields.js';

export const chapter = new Chapter<ScifiParameters>();

export const UPPER = 'upperBodyFacingDegrees';
export const LOWER = 'lowerBodyFacingDegrees';

export const aimTurns = chapter.clause({
  id: 'aim.turns',
  title: 'Aiming is instant',
  text: () =>
    '`aim` turns the upper body at once, as `rotated`. Facings run from 0 to under 360, and are ' +
    `right to within ${TOLERANCE.degrees} degrees.`,
  /** The new facing. */
  rule: (degrees: number): number => wrapped(degrees),
});

export const aimBodyFrame = chapter.clause({
  id: 'aim.body-frame',
  title: 'Aiming relative to the torso',
  text: () => "In the body frame, `aim` counts from the upper body's present facing.",
  rule: (): Facing => 'upper',
  mistakes: {
    'counts from the lower body': (): Facing => 'lower',
    'counts from north': (): Facing => 'north',
  },
});

export const aimCost = chapter.clause({
  id: 'aim.free',
  title: 'Aiming is free',
  text: () => 'Aiming costs nothing.',
  rule: (): number => 0,
});

export const independentHalves = chapter.clause({
  id: 'aim.independent',
  title: 'Torso and legs turn apart',
  text: () => 'Only `aim` turns the upper body, and it never turns the lower.',
  rule: () => ({ moveTurnsUpper: false, aimTurnsLower: false }),
});

export const aimCancelsScan = chapter.clause({
  id: 'aim.cancels-scan',
  title: 'Aiming ends a scan',
  needs: ['vision'],
  text: () => '`aim` ends an active scan, even one from earlier in the same command.',
  /** Whether this scan ends. */
  rule: (_scan: Sight): boolean => true,
});

export function aim(attempt: ActionAttempt): void {
  const { tick, actor } = attempt;
  const { step } = tick;
  const { degrees } = directionOf(attempt, aimBodyFrame);
  if (!attempt.resolve(aimTurns, succeedsAs('rotated'))) return;

  actor.upper = step.decide(aimTurns, degrees);
  attempt.decides(aimTurns, actor.id, UPPER);
  drain(tick, actor, 'aim', exactly(step.decide(aimCost)));
  step.cite(aimCost, actor.id, RESERVE);
  if (step.decide(independentHalves).aimTurnsLower) actor.lower = actor.upper;
  step.cite(independentHalves, actor.id, LOWER);

  if (!actor.scan || !step.decide(aimCancelsScan, actor.scan)) return;
  if (isRunning(actor.scan, tick.number) === true) actor.scanEndedBy = aimCancelsScan;
  actor.scan = undefined;
}
