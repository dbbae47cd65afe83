import { blame } from './blame.js';
import { Branch, searchBranches } from './branches.js';
import type { RuleClause } from './clause.js';
import type { Violation } from './difference.js';
import type { ClaimsOf, Edition, Phase, Shapes } from './edition.js';
import type { Taken } from './open-point.js';
import { type Citation, RunTrace } from './run-trace.js';
import { applicable, inForce } from './scope.js';
import { ANYONE } from './trace.js';

/** The combinations of readings that are tried on one answer. */
const BRANCH_BUDGET = 1024;
/** The branches of explorations that those may try in all, or the two budgets would multiply. */
const EXPLORED_BUDGET = 32_768;

/** What the clauses say about one answer. */
export interface Judgement {
  /** Why no verdict was reached. The lists are then empty. */
  unjudged?: string;
  violations: Violation[];
  /** The ids of the clauses that decided something. */
  exercised: ReadonlySet<string>;
  /** The readings that explain the answer. */
  readings: Taken[];
}

/** A model run forward, with the reference's readings. */
export interface Forward<Output> {
  output: Output;
  exercised: ReadonlySet<string>;
  /** The open points met whose readings change the state. */
  choices: Taken[];
  /** The other open points met. */
  freedoms: Taken[];
  citations: readonly Citation[];
}

/** An edition, bound to one engine's claims. */
export interface Referee<S extends Shapes = Shapes> extends ClaimsOf<S> {
  edition: Edition<S>;
  /** An answer conforms if some allowed readings explain all of it. */
  judge(input: S['input'], answer: S['answer']): Judgement;
  /** @param preferred - a reading to take in place of the reference's */
  forward(input: S['input'], preferred?: Taken): Forward<S['output']>;
  /** The model's state after an input, with the free choices of an answer if there is one. */
  follow(input: S['input'], answer?: S['answer']): S['state'];
}

/** Binds an edition to claims. Inputs and answers must have passed their schemas. */
export function referee<S extends Shapes>(
  edition: Edition<S>,
  features: Iterable<string>,
  declared: S['declared'],
): Referee<S> {
  type Run = RunTrace<S['parameters'], S['declared']>;
  const { model, parameters } = edition;
  const claims: ClaimsOf<S> = {
    parameters,
    features: new Set(features),
    declared: withoutFixed(declared, edition),
    rule,
  };
  const phases: Phase<S>[] = inForce(edition.phases, parameters);
  // Blame follows the order of phases. A script has its own order, and counts as one.
  const stages = model.play ? [{ run: model.play }] : phases;
  const clauses = new Map(edition.clauses.map((clause) => [clause.id, clause]));
  const inScope = new Set(applicable(edition.clauses, claims).map(({ id }) => id));

  function rule<Rule>({ id }: RuleClause<S['parameters'], Rule>): Rule {
    const own = clauses.get(id);
    if (own && 'rule' in own) return own.rule as Rule;
    throw new Error(`A phase needs the rule of ${id}, which this edition lacks.`);
  }

  function resolve(input: S['input'], answer: S['answer'] | undefined, trace: Run): S['state'] {
    const state = model.begin(input, answer, trace);
    for (const stage of stages) {
      stage.run(state, trace);
      trace.phase++;
    }
    return state;
  }

  function exercisedIn(trace: Run): Set<string> {
    const ids = new Set<string>();
    for (const { id, subject } of trace.citations) {
      if (subject !== ANYONE && inScope.has(id)) ids.add(id);
    }
    return ids;
  }

  function violationsIn(input: S['input'], answer: S['answer'], trace: Run): Violation[] {
    const differences = model.compare(resolve(input, answer, trace), answer, trace);
    if (differences.length === 0) return [];
    const citations = trace.citations.filter(({ id }) => inScope.has(id));
    return blame(differences, citations, trace.now());
  }

  function judge(input: S['input'], answer: S['answer']): Judgement {
    const tried: { trace: Run; violations: Violation[] }[] = [];
    let explored = 0;
    const ended = searchBranches(BRANCH_BUDGET, (branch) => {
      const trace = new RunTrace(claims, phases, inScope, branch, true);
      const violations = violationsIn(input, answer, trace);
      tried.push({ trace, violations });
      explored += trace.explored;
      return explained(violations) || explored > EXPLORED_BUDGET;
    });
    const complete = ended && explored <= EXPLORED_BUDGET;
    const abstained = tried.find(({ trace }) => trace.abstained)?.trace.abstained;
    if (abstained) return unjudged(abstained);
    const { trace, violations } = tried.reduce((best, next) =>
      closer(next.violations, best.violations) ? next : best,
    );
    if (!explained(violations) && !(complete && tried.every((one) => one.trace.thorough))) {
      return unjudged('It meets too many open points at once.');
    }
    const readings = explained(violations) ? [...trace.branch.taken, ...trace.observed] : [];
    return { violations, exercised: exercisedIn(trace), readings };
  }

  function forward(input: S['input'], preferred?: Taken): Forward<S['output']> {
    const trace = new RunTrace(claims, phases, inScope, new Branch([], preferred), false);
    const output = model.finish(resolve(input, undefined, trace), trace);
    const { branch, observed, citations } = trace;
    return {
      output,
      exercised: exercisedIn(trace),
      choices: branch.taken,
      freedoms: observed,
      citations,
    };
  }

  function follow(input: S['input'], answer?: S['answer']): S['state'] {
    const judging = answer !== undefined;
    return resolve(input, answer, new RunTrace(claims, phases, inScope, new Branch(), judging));
  }

  return { ...claims, edition, judge, forward, follow };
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
