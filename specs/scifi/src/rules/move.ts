import { Chapter } from '@rulewright/spec';
import type { ScifiParameters } from '../messages/index.js';
import { angleBetween, wrapped } from '../state/compass.js';
import {
  isCruising,
  isInTheOpen,
  isStalled,
  isSteady,
  LEG_DEGREES_PER_SECOND,
  speedOf,
} from '../state/ground.js';
import type { Maybe } from '../state/maybe.js';
import type { Actor, Intent } from '../state/scene.js';
import { between } from '../state/span.js';
import type { Tick } from '../state/tick.js';
import { TOLERANCE } from '../state/tolerances.js';
import { independentHalves, LOWER } from './aim.js';
import { type ActionAttempt, hasDone, type Outcome, succeedsAs } from './attempt.js';
import { directionOf, type Facing, valueOr } from './fields.js';
import { physics } from './margin.js';
import { lifetimeOf } from './motion.js';
import { stallText } from './motor.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['movement'] });

/** The gap to walls and bodies beyond which nothing can hold a unit back. */
const OPEN_METERS = 1;

export const moveAccepted = chapter.clause({
  id: 'move.accepted',
  title: 'A move is always taken',
  text: () => '`move` succeeds as `intent-set`. It has no rejection of its own.',
  rule: (): Outcome => succeedsAs('intent-set'),
});

export const moveBodyFrame = chapter.clause({
  id: 'move.body-frame',
  title: 'Moving relative to the legs',
  text: () => "In the body frame, a move counts from the lower body's facing when it arrives.",
  rule: (): Facing => 'lower',
  mistakes: {
    'counts from the upper body': (): Facing => 'upper',
    'counts from north': (): Facing => 'north',
  },
});

export const legsFollow = chapter.clause({
  id: 'move.legs',
  title: 'The legs face the way',
  origin: 'ruling',
  needs: ['rulings'],
  text: () =>
    "Once a move has settled on open ground, the lower body faces that move's heading, to within " +
    `${TOLERANCE.degrees} degrees.`,
  /** The lower body's facing. */
  rule: (heading: number): number => heading,
});

export const moveBlocked = chapter.clause({
  id: 'move.blocked',
  title: 'A unit feels a wall',
  text: (p) =>
    `${stallText(p)} A move that is then sent again has \`actuatorFeedback.blocked\`. ` +
    `A move on open ground, more than ${OPEN_METERS} m from everything, does not.`,
  rule: (stalled: boolean, onOpenGround: boolean): Maybe => stalled || (!onOpenGround && 'maybe'),
});

const tooFast = chapter.openPoint({
  id: 'open.too-fast',
  question: 'What becomes of a move above the top speed?',
  readings: { taken: 'It is slowed.', refused: 'It is rejected.' },
});

export function move(attempt: ActionAttempt): void {
  const { tick, actor, action } = attempt;
  const { rules, number, step } = tick;
  const { degrees, known } = directionOf(attempt, moveBodyFrame);
  const heading = tick.tolerate(wrapped(degrees), known ? wrapped(degrees) : undefined);
  const asked = valueOr(attempt, action.speedMetersPerSecond, 'speed');
  const speed = Math.min(asked, rules.maxSpeedMetersPerSecond);
  if (action.speedMetersPerSecond !== undefined && asked > speed) {
    attempt.rejectIf({ clause: moveAccepted, applies: 'maybe', open: tooFast });
  }
  if (!attempt.resolveBy(moveAccepted)) return;
  step.choose(physics, actor.id);

  const { intent } = actor;
  const same = heading !== undefined && intent?.heading === heading && intent.speed === speed;
  const renewed = same && number <= intent.surelyUntil ? intent : undefined;
  giveFeedback(attempt, renewed !== undefined);
  if (!renewed) actor.pressed = 0;
  const initialSpeed = Math.max(speedOf(actor), intent?.speed ?? 0);
  const lifetime = speed > 0 ? lifetimeOf(tick) : { surelyUntil: number, perhapsUntil: number };
  const course = renewed ?? {
    heading,
    speed,
    since: number,
    initialSpeed,
    change: changeOf(tick, intent, heading, speed),
    legTicks: legTicksOf(tick, actor, heading),
    shapedBy: attempt.grounds,
  };
  actor.intent = { ...course, ...lifetime };
  actor.steeredAt = number;
  actor.freeUntil = Math.max(actor.freeUntil, lifetime.perhapsUntil + 2);
  actor.lower = tick.tolerate(speed > 0 ? heading : actor.lower, undefined);
  if (step.decide(independentHalves).moveTurnsUpper) actor.upper = wrapped(degrees);
  attempt.optionalCost = between(0, rules.motorEnergyCost + rules.towMaxEnergyPerTick);
}

function changeOf(
  { number }: Tick,
  last: Intent | undefined,
  heading: number | undefined,
  speed: number,
): Intent['change'] {
  if (speed === 0) return 'braking';
  if (!last?.speed || number > last.perhapsUntil) return 'starting';
  if (heading === undefined || heading !== last.heading) return 'turning';
  return speed < last.speed ? 'braking' : 'starting';
}

function legTicksOf(tick: Tick, actor: Actor, heading: number | undefined): number {
  const legs = actor.lower ?? (isCruising(tick, actor) ? actor.intent?.heading : undefined);
  const degrees = legs === undefined || heading === undefined ? 180 : angleBetween(legs, heading);
  return Math.floor((degrees / LEG_DEGREES_PER_SECOND) * tick.rules.ticksPerSecond);
}

/** At the start of a tick, turns the legs of a unit that cruises. */
export function alignLegs(tick: Tick, actor: Actor): void {
  const heading = actor.intent?.heading;
  if (heading === undefined || !tick.step.applies(legsFollow) || !isCruising(tick, actor)) return;
  actor.lower = wrapped(tick.step.decide(legsFollow, heading));
  if (tick.input.op === 'tick') tick.step.cite(legsFollow, actor.id, LOWER);
}

function giveFeedback(attempt: ActionAttempt, renewed: boolean): void {
  const { tick, actor } = attempt;
  const open = isSteady(tick, actor) && isInTheOpen(tick, actor, undefined, OPEN_METERS);
  const required = tick.step.decide(moveBlocked, renewed && isStalled(tick, actor), open);
  const blocked = tick.step.free(plainFeedback, attempt, required, renewed && actor.pressed > 0);
  attempt.result = { ...attempt.result, actuatorFeedback: { blocked } };
}

/** Where `move.blocked` requires nothing, the engine picks whether a move is blocked. */
export function plainFeedback(
  _attempt: ActionAttempt,
  required: Maybe,
  pressing: boolean,
): boolean {
  return required === 'maybe' ? pressing : required;
}

/** After a command without a move, an engine may stop the move that runs, leave it, or renew it. */
export function commandWithoutMove(tick: Tick, actor: Actor | undefined): void {
  const { number } = tick;
  const intent = actor?.intent;
  if (!actor || !intent || intent.speed === 0 || number > intent.perhapsUntil) return;
  if (hasDone(tick, actor, 'move')) return;
  const { perhapsUntil } = lifetimeOf(tick);
  const uncertain = {
    intent: { ...intent, surelyUntil: Math.min(intent.surelyUntil, number - 1), perhapsUntil },
    freeUntil: Math.max(actor.freeUntil, perhapsUntil + 2),
    pressed: 0,
  };
  Object.assign(actor, tick.tolerate<Partial<Actor>>({}, uncertain));
}
