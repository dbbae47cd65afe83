import { Chapter, recordOf, taking } from '@rulewright/spec';
import type { Deed } from './deed.js';
import { stretched } from '../state/rate.js';
import { TOLERANCE } from '../state/tolerances.js';
import type { Actor } from '../state/scene.js';
import type { Tick } from '../state/tick.js';
import type { ScifiParameters } from '../messages/index.js';
import { directionOf, isInBodyFrame, valueOr } from './fields.js';
import { hasRested, isInTheOpen, isSteady, speedOf } from './ground.js';
import { physics } from './margin.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['movement'] });

/** The ticks after which a unit is surely straining against the wall before it. */
export const STALL_TICKS = 10;

const accepted = chapter.clause({
  id: 'move.accepted',
  text: () => '`move` succeeds as `intent-set`. It has no rejection of its own.',
});

const bodyFrame = chapter.clause({
  id: 'move.body-frame',
  text: () => "In the body frame, a move counts from the lower body's facing when it arrives.",
});

const blocked = chapter.clause({
  id: 'move.blocked',
  text: () =>
    'A move that is sent again while the unit pushes against a wall has `actuatorFeedback.blocked`. ' +
    'A move on open ground does not.',
});

const tooFast = chapter.openPoint({
  id: 'open.too-fast',
  question: 'What becomes of a move above the top speed?',
  readings: { taken: 'It is slowed.', refused: 'It is rejected.' },
});

function lifetimeOf({ rules, number }: Tick): { surelyUntil: number; perhapsUntil: number } {
  const after = (seconds: number): number =>
    number + (rules.moveLifetimeSeconds + seconds) * rules.ticksPerSecond;
  return {
    surelyUntil: Math.floor(after(-TOLERANCE.moveSeconds)) - 2,
    perhapsUntil: Math.ceil(after(TOLERANCE.moveSeconds)) + 1,
  };
}

export function move(deed: Deed): void {
  const { tick, actor, action } = deed;
  const { rules, number } = tick;
  const direction = directionOf(deed, actor.lower ?? 0, bodyFrame);
  const heading =
    isInBodyFrame(deed) && actor.lower === undefined && tick.judging ? undefined : direction;
  const asked = valueOr(deed, action.speedMetersPerSecond, rules.defaultSpeedMetersPerSecond);
  const speed = Math.min(asked, rules.maxSpeedMetersPerSecond);
  const over = action.speedMetersPerSecond !== undefined && asked > speed;
  if (
    !deed.passes(accepted, 'intent-set', [
      { clause: accepted, holds: over && 'maybe', open: tooFast },
    ])
  )
    return;
  if (!tick.judging) tick.step.observe(taking(physics, 'plain'));

  const { intent } = actor;
  const same = heading !== undefined && intent?.heading === heading && intent.speed === speed;
  const renewed = same && number <= intent.surelyUntil ? intent : undefined;
  checkFeedback(deed, renewed !== undefined);
  const fromRest = hasRested(tick, actor);
  const lifetime = speed > 0 ? lifetimeOf(tick) : { surelyUntil: number, perhapsUntil: number };
  const opening = Math.max(speedOf(actor), intent?.speed ?? 0);
  actor.intent = {
    heading,
    speed,
    since: number,
    opening,
    shapedBy: deed.shapedBy,
    ...renewed,
    ...lifetime,
  };
  actor.freeUntil = Math.max(actor.freeUntil, lifetime.perhapsUntil + 2);
  actor.lower = undefined;
  deed.sundries = { least: 0, most: rules.motorEnergyCost + rules.towMaxEnergyPerTick };
  if (renewed) return;
  actor.pressed = 0;
  actor.motorPaid = fromRest ? 0 : undefined;
}

function checkFeedback(deed: Deed, renewed: boolean): void {
  const { tick, actor, shown, subject } = deed;
  // Feedback may be taken at the end of the tick, when a unit that has died neither pushes nor moves.
  const died = tick.shown?.ticks[0]?.units[actor.id]?.eliminated ?? false;
  const stalled = renewed && !died && actor.pressed >= stretched(STALL_TICKS, tick.rules);
  deed.result = { ...deed.result, actuatorFeedback: { blocked: renewed && actor.pressed > 0 } };
  const actual = shown ? recordOf(shown.actuatorFeedback).blocked : stalled;
  if (stalled) tick.step.expect(blocked, subject, 'blocked', true, actual);
  else if (
    actual === true &&
    !died &&
    isSteady(tick, actor) &&
    isInTheOpen(tick, actor, undefined, 1)
  ) {
    tick.step.expect(blocked, subject, 'blocked', false, actual);
  }
}

/** A command without a move may stop the one that runs, leave it be, or renew it. */
export function commandWithoutMove(tick: Tick, actor: Actor | undefined): void {
  const { number, judging, deeds } = tick;
  const intent = actor?.intent;
  if (!actor || !intent || intent.speed === 0 || number > intent.perhapsUntil || !judging) return;
  if (deeds.some((one) => one.actor === actor && one.result.outcome === 'intent-set')) return;
  const { perhapsUntil } = lifetimeOf(tick);
  actor.intent = { ...intent, surelyUntil: Math.min(intent.surelyUntil, number - 1), perhapsUntil };
  actor.freeUntil = Math.max(actor.freeUntil, perhapsUntil + 2);
  actor.pressed = 0;
}
