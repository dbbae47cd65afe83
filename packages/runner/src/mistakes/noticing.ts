import type { Mistake } from '@rulewright/judge';
import type { Referee } from '@rulewright/spec';
import type { Cases } from '../cases/cases.js';
import { directly, play, violationsIn } from '../cases/play.js';
import type { Chance } from './lookout.js';
import { modelEngine } from './model-engine.js';
import { Trial } from './trial.js';

/** Says whether a case would have failed an engine that makes a mistake. */
export type Noticing = (chance: Chance) => Promise<boolean>;

/** Makes a {@link Noticing} that works in this thread. */
export function noticing(judge: Referee, cases: Cases, mistakes: readonly Mistake[]): Noticing {
  const trials: Trial[] = [];
  /** Whether the rules pass a case when they make no mistake, which a model of physics may not. */
  const passes = new Map<number, boolean>();
  return async ({ mistake, index, exchange }) => {
    const trial = (trials[mistake] ??= new Trial(mistakes[mistake] as Mistake, judge));
    if (trial.rulesOut(exchange)) return true;
    // A mistake that loosens a rule rules no answer out, but the rules fail the case when they make it.
    const origin = cases.generated(index);
    const input = origin.first.value;
    if ((await trial.violationsOf(origin, input, 'engine')).length === 0) return false;
    if (!passes.has(index)) {
      const unchanged = await play(origin, input, directly(modelEngine(judge, origin.dice)), judge);
      passes.set(index, violationsIn(unchanged).length === 0);
    }
    return passes.get(index) === true;
  };
}
