import type { Mistake } from '@rulewright/judge';
import type { Referee } from '@rulewright/spec';
import type { Cases } from '../cases/cases.js';
import { examine } from '../cases/examine.js';
import { modelEngine } from '../mistakes/model-engine.js';
import { mistakenReferee } from '../mistakes/trial.js';
import { Tally } from '../verdict/tally.js';
import type { Frequency } from './odds.js';

/** The chance that a mistake makes wrong over a run, though each answer is allowed: a hit that does nothing looks like a miss. */
export function skewedChance(
  judge: Referee,
  mistake: Mistake,
  cases: Cases,
  count: number,
): Frequency | undefined {
  const [mistaken, tally] = [mistakenReferee(judge, mistake), new Tally([])];
  for (let index = 0; index < count; index++) {
    const { first, dice } = cases.generated(index);
    const { judgement } = examine(judge, first.value, modelEngine(mistaken, dice)(first.value));
    if (judgement) tally.add([judgement], true);
  }
  return tally.frequencies().find(({ isWrong }) => isWrong);
}
