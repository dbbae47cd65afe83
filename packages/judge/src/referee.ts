import {
  applicable,
  type Clause,
  copyOf,
  type Edition,
  type Forward,
  groupBy,
  hasRule,
  inForce,
  type Judge,
  type Judgement,
  mismatchesOf,
  recordOf,
  type Referee,
  type Shapes,
  type Taken,
  valuesOf,
  type Violation,
} from '@rulewright/spec';
import { blame } from './blame.js';
import { Branch, searchBranches } from './branches.js';
import { type Rulebook, type RuleHook, Run } from './run.js';

/** The combinations of readings that are tried on one answer. */
const BRANCH_BUDGET = 1024;
/** The branches of explorations that those may try in all, or the two budgets would multiply. */
const EXPLORED_BUDGET = 32_768;

/**
 * Binds an edition to what an engine claims.
 * @param declared - the `parameters` of the engine's handshake
 * @param hook - answers in place of the rules
 */
export function referee<S extends Shapes>(
  edition: Edition<S>,
  features: Iterable<string>,
  declared: S['declared'],
  hook?: RuleHook,
): Referee<S> {
  const { parameters, clauses, choices = [], script, facts, compare } = edition as Edition;
  let inScope = new Set(clauses.map(({ id }) => id));
  const claims = {
    parameters,
    features: new Set(features),
    declared: withoutFixed(declared, edition),
    applies: ({ id }: Pick<Clause, 'id'>): boolean => inScope.has(id),
  };
  // A clause falls away with those that it assumes, and takes others with it.
  for (let size = Infinity; inScope.size < size;) {
    size = inScope.size;
    inScope = new Set(applicable(clauses, claims).map(({ id }) => id));
  }
  const book: Rulebook = {
    ...claims,
    parameters: valuesOf(claims),
    phases: inForce(edition.phases, parameters),
    rules: new Map(clauses.filter(hasRule).map(({ id, rule }) => [id, rule])),
    steppingIn: groupBy(
      clauses.filter((one) => 'at' in one && inScope.has(one.id)),
      (one) => recordOf(one).at,
    ),
    choices: new Map(choices.map((choice) => [choice.of, choice])),
    hook,
  };

  // Blame follows the order of the phases only where `compare` says which mismatches spread.
  const stages: ((run: Run) => void)[] = script
    ? [(run) => script(run.state, run)]
    : facts
      ? [(run) => run.runPhases()]
      : book.phases.map((phase) => (run) => phase.run(run.state, run));

  function resolve(input: unknown, answer: unknown, branch: Branch): Run {
    const run = new Run(book, branch, answer);
    // A plain game may well make its state of the input itself.
    run.state = edition.begin(facts ? copyOf(input) : input, run);
    run.untilHalted(() => {
      for (const stage of stages) {
        stage(run);
        run.phase++;
      }
    });
    return run;
  }

  function violationsIn(run: Run): Violation[] {
    run.untilHalted(() => compare?.(run.state, run.answer, run));
    if (facts) {
      const right = edition.relevant(copyOf(edition.finish(run.state, run)), run);
      for (const mismatch of mismatchesOf(facts(right), facts(run.answer))) {
        run.differ(mismatch, edition.otherwise as Clause);
      }
    }
    if (run.findings.length === 0) return [];
    const citations = run.citations.filter(({ id }) => inScope.has(id));
    return blame(run.findings, citations, run.now());
  }

  function judge(input: unknown, answer: unknown): Judgement {
    const tried: { run: Run; violations: Violation[] }[] = [];
    let explored = 0;
    const ended = searchBranches(BRANCH_BUDGET, (branch) => {
      const run = resolve(input, answer, branch);
      const violations = violationsIn(run);
      tried.push({ run, violations });
      explored += run.explored;
      return explained(violations) || explored > EXPLORED_BUDGET;
    });
    const complete = ended && explored <= EXPLORED_BUDGET;
    const abstained = tried.find(({ run }) => run.abstained)?.run.abstained;
    if (abstained) return unjudged(abstained);
    const { run, violations } = tried.reduce((best, next) =>
      closer(next.violations, best.violations) ? next : best,
    );
    if (!explained(violations) && !(complete && tried.every((one) => one.run.thorough))) {
      return unjudged(`The case has more than ${BRANCH_BUDGET} combinations of allowed readings.`);
    }
    const readings = explained(violations) ? [...run.branch.taken, ...run.observed] : [];
    return { violations, exercised: run.exercised(), readings };
  }

  function forward(input: unknown, preferred?: Taken): Forward<S['output']> {
    const run = resolve(input, undefined, new Branch([], preferred));
    const output = edition.finish(run.state, run);
    const { branch, observed, citations } = run;
    const exercised = run.exercised();
    return { output, exercised, choices: branch.taken, freedoms: observed, citations };
  }

  const follow = (input: unknown, answer?: unknown): Judge<S> =>
    resolve(input, answer, new Branch());
  const idle = new Run(book, new Branch(), undefined);
  return { ...claims, edition, decide: idle.decide.bind(idle), judge, forward, follow };
}

/** An engine has no say in a value that the edition has fixed. */
function withoutFixed<Declared>(
  declared: Declared,
  { fixed = [] }: Pick<Edition, 'fixed'>,
): Declared {
  const free = Object.entries(declared ?? {}).filter(([name]) => !fixed.includes(name));
  return fixed.length > 0 ? (Object.fromEntries(free) as Declared) : declared;
}

function unjudged(reason: string): Judgement {
  return { unjudged: reason, violations: [], exercised: new Set(), readings: [] };
}

/** No other reading could do better. */
function explained(violations: readonly Violation[]): boolean {
  return violations.every(({ reach }) => reach === 'apart');
}

/** The better explanation stays right for longer, and then leaves less unexplained. */
function closer(a: readonly Violation[], b: readonly Violation[]): boolean {
  const rightUntil = (violations: readonly Violation[]): number =>
    violations.find(({ reach }) => reach === 'spreads')?.phase ?? Infinity;
  const count = (violations: readonly Violation[]): number =>
    violations.reduce((sum, one) => sum + (one.reach === 'apart' ? 0 : one.mismatches.length), 0);
  return rightUntil(a) === rightUntil(b) ? count(a) < count(b) : rightUntil(a) > rightUntil(b);
}
