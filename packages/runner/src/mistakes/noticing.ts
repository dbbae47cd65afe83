import type { Mistake } from '@rulewright/judge';
import type { Referee } from '@rulewright/spec';
import type { Cases } from '../cases/cases.js';
import { directly, play, violationsIn } from '../cases/play.js';
import type { Chance } from './lookout.js';
import { modelEngine } from './model-engine.js';
import { type Side, Trial } from './trial.js';

/** A try on the engine's side takes about so many times as long as one on the judge's. */
const ENGINE_SIDE = 3;

/** One try of a mistake in one case. */
export interface Attempt {
  /** The mistake, and the case. */
  chance: Chance;
  /** A judge that makes the mistake gets the real answer. An engine that makes it gets the case. */
  side: Side;
}

/** Says whether a case would have failed an engine that makes a mistake. */
export type Noticing = (attempt: Attempt) => Promise<boolean>;

/**
 * Both sides of each chance. A chance's engine side always comes after its judge side.
 * @param inOrder - goes by their numbers. Otherwise those come first that are likely to tell, and quick.
 */
export function attemptsAt(chances: readonly Chance[], inOrder: boolean): Attempt[] {
  const ranked = inOrder
    ? chances
    : chances.toSorted((a, b) => Number(b.isCited) - Number(a.isCited) || a.effort - b.effort);
  const pace = inOrder ? 1 : ENGINE_SIDE;
  return ranked
    .flatMap((chance, n): [number, Attempt][] => [
      [n + 1, { chance, side: 'judge' }],
      [(n + 1) * pace + 0.5, { chance, side: 'engine' }],
    ])
    .sort(([a], [b]) => a - b)
    .map(([, attempt]) => attempt);
}

/** Makes a {@link Noticing} that works in this thread. */
export function noticing(judge: Referee, cases: Cases, mistakes: readonly Mistake[]): Noticing {
  const trials: Trial[] = [];
  /** Whether the rules pass a case when they make no mistake, which a model of physics may not. */
  const passes = new Map<number, boolean>();
  return async ({ chance: { mistake, index, exchange }, side }) => {
    const trial = (trials[mistake] ??= new Trial(mistakes[mistake] as Mistake, judge));
    if (side === 'judge') return trial.rulesOut(exchange);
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
