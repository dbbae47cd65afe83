import { Chapter } from '@rulewright/spec';
import type { ScifiParameters } from '../messages/index.js';
import { minus, through } from '../state/span.js';
import { type ActionAttempt, succeedsAs } from './attempt.js';
import { book, RESERVE } from './energy.js';
import { pausedWithdrawal } from './pause.js';

export const chapter = new Chapter<ScifiParameters>();

export const withdrawal = chapter.clause({
  id: 'withdraw.eliminates',
  title: 'Withdrawing eliminates',
  text: () =>
    '`withdraw` eliminates the unit at once, as `withdrawn`. It may leave a corpse, or vanish. Its ' +
    'reserve goes to nobody: the unit keeps all of it, or none.',
  rule: () => ({ eliminated: true }),
});

export const withdrawnReserve = chapter.clause({
  id: 'withdraw.empties',
  title: 'A unit leaves with nothing',
  origin: 'ruling',
  needs: ['rulings'],
  text: () => 'The reserve of a unit that withdraws is 0 from then on.',
  /** What is left of a reserve. */
  rule: (_reserve: number): number => 0,
  mistakes: { 'keeps the reserve': (reserve) => reserve },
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
  const { step } = tick;
  const { eliminated } = step.decide(withdrawal);
  const emptied = through(actor.reserve, (reserve) => step.decide(withdrawnReserve, reserve));
  const left = tick.either(withdrawnReserve, emptied, actor.reserve);
  step.cite(withdrawal, actor.id, RESERVE, 'eliminated');
  step.cite(withdrawnReserve, actor.id, RESERVE);
  attempt.optionalCost = actor.reserve;
  book(tick, actor, 'withdrawal', minus(actor.reserve, left), -1);
  actor.reserve = left;
  actor.spent = eliminated;
  actor.withdrewAt = tick.number;
}
