import { Chapter, type Span } from '@rulewright/spec';
import type { ScifiParameters } from '../messages/index.js';
import { type Maybe, not } from '../state/maybe.js';
import type { Actor, Solid } from '../state/scene.js';
import { combined, NOTHING, plus, through } from '../state/span.js';
import { type ActionAttempt, succeedsAs } from './attempt.js';
import { drain, gain, mayBeFull, RESERVE, roomOf } from './energy.js';
import { valueOr } from './fields.js';
import { actionFee, isFeeFirst, payFee } from './prices.js';
import { gapTo, isMissing, isOutOfReach, otherUnit, reachText } from './reach.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['transfer'] });

export const transferMoves = chapter.clause({
  id: 'transfer.moves',
  title: 'Giving energy',
  text: () => '`transfer-energy` moves its amount from the actor to a teammate, as `transferred`.',
  rule: (amount: number): number => amount,
});

export const transferReserve = chapter.clause({
  id: 'transfer.reserve',
  title: 'No more than the giver has',
  echoOf: ['transfer.moves'],
  text: () => 'A transfer moves no more than the actor has. To give all eliminates the actor.',
  rule: (amount: number, reserve: number): number => Math.min(amount, reserve),
  mistakes: { 'gives more than the actor has': (amount) => amount },
});

export const transferHeadroom = chapter.clause({
  id: 'transfer.headroom',
  title: 'No more than fits',
  text: () => 'A transfer moves no more than the target has room for. The actor keeps the rest.',
  rule: (amount: number, room: number): number => Math.min(amount, room),
  mistakes: { 'spills what does not fit': (amount) => amount },
});

export const transferToFull = chapter.clause({
  id: 'transfer.no-energy',
  title: 'Nothing for a full teammate',
  text: () => 'A transfer to a full teammate moves nothing. It is `no-energy`, or `transferred`.',
  rule: (room: Span): Maybe => mayBeFull(room),
  legal: () => ({ 'always says no': 'A transfer that moves nothing may succeed.' }),
});

export const transferNoTarget = chapter.clause({
  id: 'transfer.no-target',
  title: 'A transfer needs a target',
  text: () =>
    'A missing or unknown target is `no-target`. The actor itself, or an object, is rejected too.',
  rule: (target: Solid | undefined, actor: Actor): Maybe =>
    !otherUnit(target, actor) || isMissing(target),
});

export const transferNotAlive = chapter.clause({
  id: 'transfer.target-not-alive',
  title: 'No reviving a corpse',
  text: () => 'A transfer to a corpse is `target-not-alive`.',
  rule: (targetAlive: Maybe): Maybe => not(targetAlive),
});

export const transferNotTeammate = chapter.clause({
  id: 'transfer.not-teammate',
  title: 'No gifts to enemies',
  text: () => 'A transfer to an enemy is `not-teammate`.',
  rule: (target: Actor | undefined, actor: Actor): boolean =>
    target !== undefined && target.team !== actor.team,
});

export const transferReach = chapter.clause({
  id: 'transfer.out-of-range',
  title: 'The reach of a transfer',
  text: (p) => reachText('A transfer', p),
  rule: (gap: Span, p: ScifiParameters): Maybe => isOutOfReach(gap, p),
});

const toFull = chapter.openPoint({
  id: 'open.full-transfer',
  question: 'What is a transfer to a full teammate?',
  readings: { refused: '`no-energy`.', taken: '`transferred`, with nothing moved.' },
});

export function transfer(attempt: ActionAttempt): void {
  const { tick, actor, action } = attempt;
  const { step } = tick;
  const named = tick.body(action.targetId);
  const target = otherUnit(named, actor);
  const amount = step.decide(
    transferMoves,
    valueOr(attempt, action.energyAmount, 'transferAmount'),
  );
  const room = target ? roomOf(tick, target) : NOTHING;
  const full = target ? step.decide(transferToFull, room) : false;

  attempt.forbidAs(named && !target ? undefined : 'no-target', transferNoTarget, named, actor);
  attempt.forbidAs('target-not-alive', transferNotAlive, target ? tick.alive(target) : true);
  attempt.forbidAs('not-teammate', transferNotTeammate, target, actor);
  attempt.forbidAs('out-of-range', transferReach, gapTo(tick, actor, target));
  // A stray `no-energy` most likely means that the engine refuses to give more than the actor has.
  attempt.rejectIf({
    clause: transferReserve,
    applies: full,
    outcomes: ['no-energy'],
    open: toFull,
  });
  const succeeded = attempt.resolve(transferMoves, succeedsAs('transferred'));
  if (room.most === 0 && (succeeded || attempt.rejection?.open === toFull)) {
    step.cite(transferToFull, attempt.subject);
  }
  if (!succeeded || !target) return;

  const fee = step.decide(actionFee, action);
  const feeFirst = amount + fee > actor.reserve.least && isFeeFirst(attempt);
  if (feeFirst) payFee(attempt);
  const asked = through(room, (some) => step.decide(transferHeadroom, amount, some));
  const moved = combined(asked, actor.reserve, (some, reserve) =>
    step.decide(transferReserve, some, reserve),
  );
  for (const { id } of [actor, target]) {
    attempt.decides(transferMoves, id, RESERVE);
    if (asked.least > actor.reserve.most) step.cite(transferReserve, id, RESERVE);
    else if (amount > room.most) step.cite(transferHeadroom, id, RESERVE);
  }
  drain(tick, actor, 'given', asked);
  gain(tick, target, 'received', moved);
  attempt.optionalCost = plus(attempt.optionalCost, moved);
  if (!feeFirst) payFee(attempt);
}
