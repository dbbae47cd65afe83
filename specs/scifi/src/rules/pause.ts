import { Chapter } from '@rulewright/spec';
import type { Action, ScifiParameters } from '../messages/index.js';
import { type Outcome, succeedsAs } from './attempt.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['pause'] });

export const pauseRejects = chapter.clause({
  id: 'pause.rejects',
  title: 'No actions in a pause',
  text: () => 'While actions are paused, every action but `withdraw` is rejected, under any name.',
  rule: ({ type }: Action): boolean => type !== 'withdraw',
});

export const pausedActions = chapter.clause({
  id: 'pause.allowed',
  title: 'The list of actions in a pause',
  text: () => 'While actions are paused, `allowedActions` has `withdraw` alone.',
  rule: (): string[] => ['withdraw'],
  mistakes: { 'lists `aim` too': () => ['aim', 'withdraw'] },
});

export const pausedWithdrawal = chapter.clause({
  id: 'pause.withdraw',
  title: 'Withdrawing in a pause',
  text: () => 'A unit can withdraw while actions are paused.',
  rule: (): Outcome => succeedsAs('withdrawn'),
});
