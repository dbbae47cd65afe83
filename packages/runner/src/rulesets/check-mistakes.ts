import {
  differs,
  type Mistake,
  Mistakes,
  referee,
  rightValue,
  type RuleHook,
} from '@rulewright/judge';
import { applicable, type Edition, hasRule, type Suite } from '@rulewright/spec';
import { Cases, lawsOf } from '../cases/cases.js';
import { directly, play, violationsIn } from '../cases/play.js';
import { featuresOf } from '../engines/negotiate.js';
import { checkOptions, type RunOptions } from '../run-options.js';
import { UsageError } from '../usage-error.js';
import { wantedBy } from '../verdict/conclusion.js';
import { MistakeTrial, type Side, type TriedMistake } from './mistake-trial.js';
import { modelEngine } from './model-engine.js';

/** Which cases are played, and which clauses are checked. */
export type CheckOptions = Pick<RunOptions, 'seed' | 'cases' | 'features' | 'only' | 'onProgress'>;

/** How a ruleset's cases did against its own mistakes. */
export interface MistakeCheck {
  /** The edition's id. */
  ruleset: string;
  /** The generated cases that were played. */
  cases: number;
  /** In the order of their clauses. */
  mistakes: TriedMistake[];
  /** The clauses of which no mistake could be tried. */
  untried: { clause: string; reason: 'no-rule' | 'never-called' | 'no-mistake' }[];
}

/** Whether every clause has a mistake, and every mistake was noticed. */
export function isEachNoticed({ mistakes, untried }: MistakeCheck): boolean {
  return untried.length === 0 && mistakes.every(({ chargedTo }) => chargedTo !== undefined);
}

/**
 * Plays the cases of a default run with each mistake in place of its rule, until the judge refuses
 * an answer.
 * @param others - the other editions of the game
 * @throws UsageError if an option does not fit the suite.
 */
export async function checkMistakes(
  suite: Suite,
  others: readonly Edition[],
  options: CheckOptions = {},
): Promise<MistakeCheck> {
  checkOptions(suite, options);
  const { edition } = suite;
  const { seed = 1, features = featuresOf(edition), only, onProgress } = options;
  const judge = referee(edition, features, {});
  const clauses = applicable(edition.clauses, judge).filter(({ id }) => wantedBy(only)(id));
  if (clauses.length === 0)
    throw new UsageError(
      'No clause fits --only and --features. Only clauses have mistakes, and laws do not.',
    );
  const cases = new Cases(judge, suite.generators, lawsOf(suite), seed, suite.leastCases);
  const total = options.cases ?? cases.usual;
  const mistakes = new Mistakes(edition, others);
  const trials = new Map<Mistake, MistakeTrial>();
  const trialOf = (mistake: Mistake): MistakeTrial => {
    if (!trials.has(mistake)) trials.set(mistake, new MistakeTrial(mistake, judge));
    return trials.get(mistake) as MistakeTrial;
  };

  const ids = new Set(clauses.map(({ id }) => id));
  const called = new Set<string>();
  const differing = new Map<MistakeTrial, Side>();
  const watching =
    (side: Side): RuleHook =>
    (call) => {
      const right = rightValue(call);
      if (!ids.has(call.id)) return right;
      called.add(call.id);
      mistakes.learn(call, right);
      for (const trial of mistakes.of(call.id).map(trialOf)) {
        const wanted = trial.open && differing.get(trial) !== 'engine';
        if (wanted && differs(trial.mistake, call, right)) differing.set(trial, side);
      }
      return right;
    };
  const watchedEngine = directly(modelEngine(judge, watching('engine')));
  const watchedJudge = referee(edition, features, {}, watching('judge'));
  for (let index = 0; index < total; index++) {
    const origin = cases.generated(index);
    differing.clear();
    const played = await play(origin, origin.first.value, watchedEngine, watchedJudge);
    // A model of physics may stray from its own bounds, and such a case would notice anything.
    const fair = violationsIn(played).length === 0;
    for (const [trial, side] of fair ? differing : []) await trial.play(origin, side);
    onProgress?.({ stage: 'cases', done: index + 1, total });
  }

  const tried: TriedMistake[] = [];
  for (const mistake of clauses.flatMap(({ id }) => mistakes.of(id))) {
    onProgress?.({ stage: 'shrinking', id: mistake.clause });
    tried.push(await trialOf(mistake).outcome(cases));
  }
  const untried = clauses
    .filter(({ id }) => !called.has(id) || mistakes.of(id).length === 0)
    .map((clause): MistakeCheck['untried'][number] => ({
      clause: clause.id,
      reason: !hasRule(clause) ? 'no-rule' : called.has(clause.id) ? 'no-mistake' : 'never-called',
    }));
  return { ruleset: edition.id, cases: total, mistakes: tried, untried };
}
