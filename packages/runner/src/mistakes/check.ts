import { type Mistake, Mistakes, referee } from '@rulewright/judge';
import { applicable, hasRule, type Referee, type Suite } from '@rulewright/spec';
import { Cases, lawsOf } from '../cases/cases.js';
import { skewedChance } from '../chance/skewed-chance.js';
import { checkDeclared } from '../engines/negotiate.js';
import { checkOptions, type RunOptions } from '../run-options.js';
import { UsageError } from '../usage-error.js';
import { wantedBy } from '../verdict/patterns.js';
import { Tally } from '../verdict/tally.js';
import { Charge, type TriedMistake } from './charge.js';
import { legalMistakes, mistakesOf, otherEditions } from './learn.js';
import { wholeClaims } from './owed.js';
import { Rehearsal } from './rehearsal.js';

/** With `only`, the share of the cases after which a check ends once it has nothing left to try. */
const LEAST_SHARE = 0.1;

/** Which cases are played, and which clauses are checked. */
export interface CheckOptions extends Pick<
  RunOptions,
  'seed' | 'cases' | 'features' | 'only' | 'onProgress'
> {
  /** The `parameters` that an engine would declare in a handshake. */
  declared?: Record<string, unknown>;
}

/** How a ruleset's cases did against its own mistakes, under one set of claims. */
export interface MistakeCheck {
  /** The edition's id. */
  ruleset: string;
  /** The features that hold our rulings, if this is the check without them. */
  without?: string[];
  /** The generated cases that were played. */
  cases: number;
  /** Those of a default run. */
  defaultCases: number;
  /** In the order of their clauses. */
  mistakes: TriedMistake[];
  /** The clauses of which no mistake could be tried. */
  untried: { clause: string; reason: 'no-rule' | 'never-called' | 'no-mistake' }[];
}

/** Whether every clause has a mistake, and every mistake was noticed unless it is legal. */
export function isEachNoticed({ mistakes, untried }: MistakeCheck): boolean {
  return untried.length === 0 && mistakes.every(({ chargedTo, legal }) => !chargedTo !== !legal);
}

/**
 * Plays the cases of a default run with each mistake in place of its rule, until the judge refuses
 * an answer. Unless the features are named, it does so with our rulings and without them.
 * @throws UsageError if an option does not fit the suite.
 */
export async function checkMistakes(
  suite: Suite,
  options: CheckOptions = {},
): Promise<MistakeCheck[]> {
  const { features, declared = {} } = options;
  checkOptions(suite, options);
  checkDeclared(suite, declared);
  const claims = features ? [features] : wholeClaims(suite);
  const checks: MistakeCheck[] = [];
  for (const some of claims) {
    const check = await checkUnder(suite, referee(suite.edition, some, declared), options);
    const without = claims[0]?.filter((id) => !some.includes(id)) ?? [];
    if (check) checks.push({ ...check, ...(without.length > 0 && { without }) });
  }
  if (checks.length > 0) return checks;
  throw new UsageError(
    'No clause fits --only and --features. Only clauses have mistakes, and laws do not.',
  );
}

async function checkUnder(
  suite: Suite,
  judge: Referee,
  { seed = 1, only, onProgress, ...options }: CheckOptions,
): Promise<MistakeCheck | undefined> {
  const { edition } = suite;
  const clauses = applicable(edition.clauses, judge).filter(({ id }) => wantedBy(only)(id));
  if (clauses.length === 0) return undefined;
  const cases = new Cases(judge, suite.generators, lawsOf(suite), seed, suite.leastCases);
  const total = options.cases ?? cases.usual;
  const mistakes = new Mistakes(edition, otherEditions(suite), await mistakesOf(suite, judge));
  const whyLegal = legalMistakes(judge);
  const charges = new Map<Mistake, Charge>();
  const chargeOf = (mistake: Mistake): Charge => {
    if (!charges.has(mistake)) charges.set(mistake, new Charge(mistake, judge, whyLegal(mistake)));
    return charges.get(mistake) as Charge;
  };
  const openOf = (id: string): Mistake[] => mistakes.of(id).filter((one) => chargeOf(one).open);

  const ids = new Set(clauses.map(({ id }) => id));
  const called = new Set<string>();
  const rehearsal = new Rehearsal(
    judge,
    (id) => ids.has(id),
    (call, right) => {
      called.add(call.id);
      mistakes.learn(call, right);
      return openOf(call.id);
    },
  );
  const isSettled = (id: string): boolean =>
    called.has(id) && openOf(id).length === 0 && mistakes.of(id).length > 0;
  const tally = new Tally([]);
  let played = 0;
  while (played < total && !(only && played > total * LEAST_SHARE && [...ids].every(isSettled))) {
    const origin = cases.generated(played++);
    const { differing, played: own } = await rehearsal.play(origin);
    tally.addCase(origin, own);
    for (const [mistake, side] of differing) await chargeOf(mistake).play(origin, side);
    onProgress?.({ stage: 'cases', done: played, total });
  }

  const tried: TriedMistake[] = [];
  for (const mistake of clauses.flatMap(({ id }) => mistakes.of(id))) {
    onProgress?.({ stage: 'shrinking', id: mistake.clause });
    const outcome = await chargeOf(mistake).outcome(cases);
    const mayHide = !outcome.chargedTo && outcome.tries > 0 && tally.frequencies().length > 0;
    const skewed = mayHide ? skewedChance(judge, mistake, cases, total) : undefined;
    tried.push({
      ...outcome,
      ...(skewed && { chargedTo: skewed.id, tries: skewed.draws, byChance: true }),
    });
  }
  const chances = tally.frequencies().filter(({ id }) => ids.has(id));
  for (const { id: clause, draws, mistakes: odds } of chances) {
    for (const { name, noticed } of odds)
      tried.push({
        clause,
        name,
        tries: draws,
        byChance: true,
        ...(noticed && { chargedTo: clause }),
      });
  }
  const untried = clauses
    .filter(({ id }) => !chances.some((one) => one.id === id))
    .filter(({ id }) => !called.has(id) || mistakes.of(id).every(whyLegal))
    .map((clause): MistakeCheck['untried'][number] => ({
      clause: clause.id,
      reason: !hasRule(clause) ? 'no-rule' : called.has(clause.id) ? 'no-mistake' : 'never-called',
    }));
  return {
    ruleset: edition.id,
    cases: played,
    defaultCases: cases.usual,
    mistakes: tried,
    untried,
  };
}
