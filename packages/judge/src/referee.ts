import {
  applicable,
  type Clause,
  copyOf,
  type Dice,
  type Edition,
  type Forward,
  groupBy,
  inForce,
  type Judge,
  type Judgement,
  listOf,
  type Mismatch,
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
import { diceOf, Luck } from './luck.js';
import { type Rulebook, type RuleHook, Rules } from './rulebook.js';
import { Run } from './run.js';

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
    rules: new Rules(clauses, hook),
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

  function resolve(input: unknown, answer: unknown, branch: Branch, dice?: Dice): Run {
    const luck = new Luck(() => dice ?? diceOf(input), facts && (() => facts(answer)));
    const run = new Run(book, branch, answer, luck);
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

  /** For wrong values that no phase has cited: the one clause that names a word of theirs, or else the edition's. */
  function lastResort(mismatches: readonly Mismatch[]): Clause {
    const words = mismatches.flatMap(({ actual }) =>
      typeof actual === 'string' ? `\`${actual}\`` : [],
    );
    const [named, another] = clauses.filter(
      (one) =>
        words.length > 0 &&
        inScope.has(one.id) &&
        words.some((word) => one.text(book.parameters).includes(word)),
    );
    return named && !another ? named : (edition.otherwise as Clause);
  }

  function violationsIn(run: Run): ReturnType<typeof blame> {
    run.untilHalted(() => compare?.(run.state, run.answer, run));
    if (facts) {
      const right = edition.relevant(copyOf(edition.finish(run.state, run)), run);
      const mismatches = mismatchesOf(facts(right), facts(run.answer));
      const otherwise = lastResort(mismatches);
      for (const mismatch of mismatches) {
        // A list that is too short lacks a pick, and does not have a wrong one.
        const isShort = listOf(mismatch.actual).length < listOf(mismatch.expected).length;
        for (const { clause: id, subject, field } of isShort ? [] : run.luck.unshown)
          if (subject === mismatch.subject && field === mismatch.field)
            run.cite({ id }, subject, field);
        // What is left to luck is fitted to all that came before it, so a value that no rule touched goes first.
        run.differ(mismatch, otherwise, { at: run.luck.since });
      }
    }
    if (run.findings.length === 0) return { violations: [], hidden: [] };
    const citations = run.citations.filter(({ id }) => inScope.has(id));
    return blame(run.findings, citations, run.now());
  }

  function judge(input: unknown, answer: unknown): Judgement {
    const tried: { run: Run; violations: Violation[]; hidden: Violation[] }[] = [];
    let explored = 0;
    /** Whether an answer is explained, and the search goes on only to see how else its chances may have fallen. */
    let counting = false;
    const ended = searchBranches(BRANCH_BUDGET, (branch) => {
      const run = resolve(input, answer, branch);
      const { violations, hidden } = violationsIn(run);
      tried.push({ run, violations, hidden });
      explored += run.explored;
      counting ||= explained(violations) && run.luck.draws.length > 0;
      return (explained(violations) && !counting) || explored > EXPLORED_BUDGET;
    });
    const complete = ended && explored <= EXPLORED_BUDGET;
    const abstained = tried.find(({ run }) => run.abstained)?.run.abstained;
    if (abstained) return unjudged(abstained);
    const isLucky = tried.some((one) => one.run.luck.draws.length > 0);
    const { run, violations, hidden } = tried.reduce((best, next) =>
      closer(next.violations, best.violations, isLucky) ? next : best,
    );
    if (!explained(violations) && !(complete && tried.every((one) => one.run.thorough))) {
      return unjudged(`The case has more than ${BRANCH_BUDGET} combinations of allowed readings.`);
    }
    const readings = explained(violations) ? [...run.branch.taken, ...run.observed] : [];
    const judgement: Judgement = { violations, exercised: run.exercised(), readings };
    if (hidden.length > 0) judgement.hidden = hidden;
    if (violations.length > 0 && facts) {
      judgement.closest = copyOf(edition.finish(run.state, run));
      const wrong = violations.flatMap(({ mismatches }) => mismatches);
      if (wrong.some(({ subject }) => run.luck.subjects.has(subject)))
        judgement.assumed = run.luck.draws;
    }
    if (violations.length > 0 || !(counting || run.rolls.length > 0)) return judgement;
    const ways = tried
      .filter((one) => one.violations.length === 0)
      .map((one) => one.run.rollSince(0) ?? { choices: one.run.branch.choices, draws: [] });
    return { ...judgement, rolls: [...run.rolls, ...(counting && complete ? [ways] : [])] };
  }

  function forward(input: unknown, preferred?: Taken, dice?: Dice): Forward<S['output']> {
    const run = resolve(input, undefined, new Branch([], preferred), dice);
    const output = edition.finish(run.state, run);
    const { branch, observed, citations, luck } = run;
    const exercised = run.exercised();
    const open = {
      choices: branch.taken,
      freedoms: observed,
      draws: luck.draws,
      isLucky: luck.isOpen,
    };
    return { output, exercised, ...open, citations };
  }

  const follow = (input: unknown, answer?: unknown, dice?: Dice): Judge<S> =>
    resolve(input, answer, new Branch(), dice);
  const idle = new Run(book, new Branch(), undefined, new Luck(() => diceOf(0), undefined));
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

/** A wrong list is a little further off if its length is wrong too, and a number by the size of its error. */
function weightOf({ expected, actual }: Mismatch, isLucky: boolean): number {
  if (isLucky && typeof expected === 'number' && typeof actual === 'number')
    return 1.01 - 0.01 / (1 + Math.abs(expected - actual));
  const areLists = Array.isArray(expected) && Array.isArray(actual);
  return areLists && expected.length !== actual.length ? 1.01 : 1;
}

/** The better explanation stays right for longer, and then leaves less unexplained. */
function closer(a: readonly Violation[], b: readonly Violation[], isLucky: boolean): boolean {
  const rightUntil = (violations: readonly Violation[]): number =>
    violations.find(({ reach }) => reach === 'spreads')?.phase ?? Infinity;
  const count = (violations: readonly Violation[]): number =>
    violations
      .flatMap(({ reach, mismatches }) => (reach === 'apart' ? [] : mismatches))
      .reduce((sum, one) => sum + weightOf(one, isLucky), 0);
  return rightUntil(a) === rightUntil(b) ? count(a) < count(b) : rightUntil(a) > rightUntil(b);
}
