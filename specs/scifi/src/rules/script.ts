import { Chapter } from '@rulewright/spec';
import type { ScifiParameters, Step } from '../messages/index.js';

export const chapter = new Chapter<ScifiParameters>();

export const tickRecords = chapter.clause({
  id: 'script.records',
  title: 'A record of every tick',
  text: () =>
    'An answer has a result for each step, and in it a record for each tick, with every unit that ' +
    'has not withdrawn, and every object.',
  /** How many ticks are played and recorded. */
  rule: (step: Step): number => (step.op === 'wait' ? step.ticks : 1),
});
