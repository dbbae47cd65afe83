import { Chapter, valuesOf } from '@rulewright/spec';
import type { Action, ScifiParameters } from '../messages/index.js';
import type { Maybe } from '../state/maybe.js';
import { exactly, plus } from '../state/span.js';
import { isRunning } from '../state/timer.js';
import type { ActionAttempt } from './attempt.js';
import { drain, RESERVE } from './energy.js';
import { mayOverheat } from './heat.js';
import { otherCosts } from './prices.js';

export const chapter = new Chapter<ScifiParameters>();

export const noEffect = chapter.clause({
  id: 'command.no-effect',
  title: 'Some rejections leave no trace',
  text: () =>
    'A shot that is `outside-torso-direction`, a scan of `no-duration`, an action of an unknown ' +
    'type, and one that is sent in a pause cost nothing, and start no cooldown.',
  rule: (_rejected: Action): number => 0,
  mistakes: {
    'charges for a shot': ({ type, energyAmount = 1 }) => (type === 'project' ? energyAmount : 0),
  },
});

export const rejectionCost = chapter.clause({
  id: 'command.rejection-free',
  title: 'Rejections are free',
  origin: 'ruling',
  needs: ['rulings', ['vision', 'siphon', 'projectiles', 'towing', 'signals', 'transfer']],
  text: () => 'Every other rejected action costs nothing either.',
  rule: (_rejected: Action): number => 0,
});

export const noCooldown = chapter.clause({
  id: 'command.no-cooldown',
  title: 'A rejection starts no wait',
  origin: 'ruling',
  needs: ['rulings', ['siphon', 'projectiles']],
  text: () => 'A rejected siphon or shot starts no cooldown, and adds no heat.',
  /** Whether an earlier rejection makes this action wait. */
  rule: (_next: Action): boolean => false,
  legal(claims): Record<string, string> {
    const p = valuesOf(claims);
    const waits = { siphon: p.siphonCooldownSeconds, projectiles: p.projectCooldownSeconds };
    const shows = Object.entries(waits).some(([id, seconds]) => claims.features.has(id) && seconds);
    return shows ? {} : { 'is turned round': 'There is no cooldown to start.' };
  },
});

const TRACELESS = ['outside-torso-direction', 'no-duration'];

/**
 * Books what a rejected action may leave behind.
 * @param heard - whether its unit could send an action of its type at all
 */
export function settleRejection(attempt: ActionAttempt, heard: boolean): void {
  const { tick, actor, action, result, rejection } = attempt;
  const { step } = tick;
  const clause = heard && !TRACELESS.includes(result.outcome) ? rejectionCost : noEffect;
  const ours = exactly(step.decide(clause, action));
  const fixed = step.applies(clause) || rejection?.calledSuccess;
  const cost = fixed ? ours : tick.either(clause, ours, ...otherCosts(attempt, 0));
  step.cite(clause, actor.id, RESERVE);
  drain(tick, actor, 'rejections', cost);
  attempt.optionalCost = plus(attempt.optionalCost, cost);
  if (clause === noEffect) return;
  actor.rejectedAt = { ...actor.rejectedAt, [action.type]: tick.number };
  if (action.type !== 'project') return;
  actor.burst &&= { ...actor.burst, fromCold: false };
  if (tick.has('heat') && !step.applies(noCooldown)) mayOverheat(tick, actor);
}

/** Adds the cooldown that the last rejected action of this type may have started. */
export function weighRetry(attempt: ActionAttempt, cooldownSeconds: number): void {
  const { tick, actor, action, subject } = attempt;
  const from = actor.rejectedAt[action.type];
  if (from === undefined) return;
  const recent = isRunning({ ...tick.timer(cooldownSeconds), from }, tick.number);
  const waits = tick.step.decide(noCooldown, action) && recent;
  tick.step.cite(noCooldown, subject);
  if (recent === false) return;
  const applies = tick.ruled<Maybe>(noCooldown, waits, 'maybe');
  attempt.rejectIf({ clause: noCooldown, applies, outcomes: ['on-cooldown'] });
}
