import { Chapter } from '@rulewright/spec';
import type { ScifiParameters } from '../messages/index.js';
import { exactly, minus } from '../state/span.js';
import { type ActionAttempt, succeedsAs } from './attempt.js';
import { book, RESERVE } from './energy.js';
import { pausedWithdrawal } from './pause.js';

export const chapter = new Chapter<ScifiParameters>();

export const withdrawal = chapter.clause({
  id: 'withdraw.eliminates',
  title: 'Withdrawing eliminates',
  text: () =>
    '`withdraw` eliminates the unit at once, as `withdrawn`. Its reserve goes to nobody. It may ' +
    'leave a corpse, or vanish.',
  rule: () => ({ eliminated: true, reserve: 0 }),
});

export const lastFrame = chapter.clause({
  id: 'withdraw.last-frame',
  title: 'One last frame',
  text: () => 'A unit that withdraws gets the frame of that tick, with the result `withdrawn`.',
  /** Whether it gets that frame. */
  rule: (): boolean => true,
});

export const noMoreFrames = chapter.clause({
  id: 'withdraw.no-more-frames',
  title: 'No frames after the last',
  text: () => 'After the tick in which a unit withdraws, its observation is `null`.',
  /** Whether it gets a later frame. */
  rule: (): boolean => false,
});

export function withdraw(attempt: ActionAttempt): void {
  const { tick, actor } = attempt;
  const succeeded = tick.paused
    ? attempt.resolveBy(pausedWithdrawal)
    : attempt.resolve(withdrawal, succeedsAs('withdrawn'));
  if (!succeeded) return;
  const { eliminated, reserve } = tick.step.decide(withdrawal);
  tick.step.cite(withdrawal, actor.id, RESERVE, 'eliminated');
  attempt.optionalCost = actor.reserve;
  book(tick, actor, 'withdrawal', minus(actor.reserve, exactly(reserve)), -1);
  actor.reserve = exactly(reserve);
  actor.spent = eliminated;
  actor.withdrewAt = tick.number;
}
