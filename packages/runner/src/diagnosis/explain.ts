import { type Exchange, groupBy, type Referee, type Suite, type Violation } from '@rulewright/spec';
import type { CaseViolation } from '../cases/examine.js';
import { type Guess, KINDS } from './guesses.js';
import { rightExchange, Symptom } from './symptom.js';

/** The fresh cases that have to bear a guess out, those that are sought for a value, and those after which it needs no more. */
const SUPPORT = { least: 2, sought: 8, enough: 12 };
/** The times that a value must be right for each time that it is wrong. It is exact, so only another bug excuses a miss. */
const VALUE_ODDS = 5;
/** The fresh cases that one guess is tried on, if other bugs keep them from telling anything. */
const MOST_TRIALS = 36;
/** The fresh inputs that are looked at, and the most while a guess has been right but too seldom to count. */
const FRESH = { usual: 240, most: 960 };
/** The guesses that are tried on fresh cases: so many orders of the phases, and so many others. */
const MOST_RIVALS = 8;

/** The values that are named beside the best, if they fit as well. */
const MOST_EQUALS = 3;

/** Where the answers come from on which guesses are tried. */
export interface Experiments {
  /** Answers that the engine has given already, such as those to the stages of a shrinking. */
  known: readonly Exchange[];
  /** Inputs that it has not been sent. */
  fresh: Iterable<unknown>;
  /** Gives the engine's answer, or nothing if that cannot be judged. */
  ask(input: unknown): Promise<unknown>;
}

/** A guess, and how it has fared. */
interface Rival {
  guess: Guess;
  /** Whether it rules out the right answer to the scene. One that only allows more can foretell nothing. */
  strict: boolean;
  /** The wrong answers that it fits. */
  explained: number;
  /** The fresh ones that it foretold, by ruling out the right answer. */
  foretold: number;
  /** The fresh ones in which the same rule went wrong in another way than it foretold. */
  missed: number;
  /** The fresh ones of which it foretold anything. */
  trials: number;
  /** The clauses that state its parameter, and of which it has foretold nothing yet. */
  untried: Set<string>;
}

/** The rivals that foretell another answer than a right one, each with what it finds wrong in that. */
type Forecasts = ReadonlyMap<Rival, readonly Violation[]>;

const spreads = ({ reach }: Violation): boolean => reach === 'spreads';

const isValue = ({ guess }: Rival): boolean => guess.kind === 'parameter';

/** A guess that is right only now and then, as "one too high" is of a doubled number, explains nothing. */
const isMostlyRight = ({ foretold, missed }: Rival): boolean =>
  foretold >= SUPPORT.least && foretold > missed;

const isBorneOut = (rival: Rival): boolean =>
  isMostlyRight(rival) && (!isValue(rival) || rival.foretold > VALUE_ODDS * rival.missed);

const isWellTried = ({ foretold, missed, trials }: Rival): boolean =>
  Math.max(foretold, missed) >= SUPPORT.enough || trials >= MOST_TRIALS;

/** A value that fits one rule, as a cap of 0 does a new Core without a shield, must fit the others that have it. */
const isSettled = (rival: Rival): boolean =>
  !rival.strict || (isWellTried(rival) && !(isBorneOut(rival) && rival.untried.size > 0));

const suspectsOf = (violations: readonly Violation[]): string[] =>
  violations.flatMap(({ suspects }) => suspects.map(({ id }) => id));

/** Names the other values that fit as well as the best, as all long lifetimes do for a thing that never ends. */
function equalsOf(best: Rival, rivals: readonly Rival[]): Pick<CaseViolation, 'detail'> {
  const equals = rivals
    .filter((one) => one !== best && isValue(best) && isValue(one) && isBorneOut(one))
    .filter(({ explained }) => explained === best.explained)
    .slice(0, MOST_EQUALS)
    .map(({ guess }) => `if ${guess.words}`);
  return equals[0] ? { detail: `The engine's answers also fit ${equals.join(', or ')}.` } : {};
}

/** The guesses at one bug, while answers rule them out. */
class Contest {
  private rivals: Rival[];
  /** The right answers that have been weighed. */
  private readonly right: Exchange[] = [];

  constructor(
    private readonly symptom: Symptom,
    private readonly violation: CaseViolation,
    known: readonly Exchange[],
  ) {
    this.rivals = [...symptom.guesses, ...symptom.orders].map((guess) => ({
      guess,
      strict: symptom.isForetoldBy(guess),
      explained: 0,
      foretold: 0,
      missed: 0,
      trials: 0,
      untried: new Set(guess.statedBy),
    }));
    for (const exchange of known) this.weigh(exchange, new Map());
    const families = groupBy(this.ranked(), ({ guess }) => guess.kind === 'order');
    this.rivals = [...families.values()].flatMap((some) => some.slice(0, MOST_RIVALS));
  }

  get isDecided(): boolean {
    return this.rivals.every(isSettled);
  }

  get isPromising(): boolean {
    const isOpen = !this.rivals.some(isBorneOut);
    return this.rivals.some(
      (one) =>
        one.foretold > 0 &&
        one.missed === 0 &&
        (isOpen || (isValue(one) && one.foretold < SUPPORT.sought)),
    );
  }

  /** What the rivals foretell of an input, if the engine's answer to it would tell anything new. */
  against(right: Exchange): Forecasts | undefined {
    const forecasts = this.rivals.flatMap((rival) => {
      const wrong = rival.strict ? this.symptom.objections(right, rival.guess.judge) : undefined;
      return wrong?.[0] ? [[rival, wrong] as const] : [];
    });
    const isNews = forecasts.some(
      ([rival, wrong]) =>
        !isWellTried(rival) || suspectsOf(wrong).some((id) => rival.untried.has(id)),
    );
    return isNews ? new Map(forecasts) : undefined;
  }

  /** Drops the rivals that refuse a right answer, or the right state in a wrong one, and counts a wrong one for those that it fits. */
  weigh(exchange: Exchange, forecasts: Forecasts): void {
    const wrong = this.rivals[0] && this.symptom.objections(exchange);
    if (!wrong) return;
    if (wrong.length === 0) this.right.push(exchange);
    this.rivals = this.rivals.filter((rival) => {
      const { judge, clauses } = rival.guess;
      const left = this.symptom.objections(exchange, judge);
      if (!left) return true;
      if (wrong.length === 0) return left.length === 0;
      const forecast = forecasts.get(rival) ?? [];
      const foretells = Number(forecast.length > 0);
      const concerned = [...clauses, ...(isValue(rival) ? forecast.map(({ id }) => id) : [])];
      for (const id of suspectsOf(forecast)) rival.untried.delete(id);
      rival.trials += foretells;
      if (left.length === 0) {
        rival.explained++;
        rival.foretold += foretells;
      } else if (left.some(({ id }) => concerned.includes(id))) rival.missed += foretells;
      return wrong.some(spreads) || !left.some(spreads);
    });
  }

  /** The violation, charged to the clause of the guess that is borne out, which comes with it. */
  outcome(): Explained {
    const { violation, symptom } = this;
    const ranked = this.ranked();
    const [first, ...others] = ranked.filter(({ strict }) => strict);
    // A derived mistake in a late rule fits many earlier bugs at once, and tells of none.
    const vague =
      first?.guess.kind === 'derived' && !this.isOwn(first) && !this.isUpstream(first, others);
    const best = (vague && others.find((one) => this.isOwn(one) && isBorneOut(one))) || first;
    // A value that is mostly right is not the engine's, and yet it points to the rule that is wrong.
    if (best && isMostlyRight(best) && !isBorneOut(best))
      return { violation: this.chargedTo(best.guess) };
    if (best && isBorneOut(best)) {
      const { guess: confirmed } = best;
      // An engine that stretches a clause to a scene in which it has no say breaks another one there.
      const isStretched = confirmed.kind === 'derived' && !symptom.meets(...confirmed.clauses);
      const charged = isStretched ? violation : this.chargedTo(confirmed);
      const explanation = confirmed.words;
      return { violation: { ...charged, explanation, ...equalsOf(best, ranked) }, confirmed };
    }
    // A mistake that an author wrote is a likely one. If nothing speaks against it, it outweighs a citation.
    const likely = ranked.map(({ guess }) => guess).filter(({ kind }) => kind === 'written');
    const failsAlike = (one: Guess): boolean =>
      symptom.failsUnder(one) && !this.right.some((right) => symptom.failsUnder(one, right));
    const guess = likely.find((one) => symptom.isForetoldBy(one) || failsAlike(one));
    if (!guess || likely.some(({ clauses }) => clauses.includes(violation.id)))
      return { violation };
    const detail = `This is the answer that the rules give if ${guess.words}.`;
    return { violation: { ...this.chargedTo(guess), detail } };
  }

  /** Whether a rival goes against the clause that the wrong values point to. */
  private isOwn({ guess }: Rival): boolean {
    return guess.clauses.includes(this.violation.id);
  }

  /** Whether a rival goes against an earlier clause, never misses, and explains more answers than any about the violation's own. */
  private isUpstream({ guess, explained, missed }: Rival, others: readonly Rival[]): boolean {
    const order = this.symptom.citedClauses();
    const own = order.indexOf(this.violation.id);
    return (
      missed === 0 &&
      guess.clauses.some((id) => order.slice(0, Math.max(0, own)).includes(id)) &&
      others.every((one) => !this.isOwn(one) || explained > one.explained)
    );
  }

  private ranked(): Rival[] {
    const own = (rival: Rival): number => Number(this.isOwn(rival));
    const kind = ({ guess }: Rival): number => KINDS.indexOf(guess.kind);
    return this.rivals.toSorted(
      (a, b) => b.explained - a.explained || kind(a) - kind(b) || own(b) - own(a),
    );
  }

  /** Of the clauses that a guess goes against, the likeliest suspect gets the charge. */
  private chargedTo({ clauses }: Guess): CaseViolation {
    const { violation } = this;
    const { id, suspects } = violation;
    const likeliest = [id, ...suspects.map((one) => one.id), ...clauses];
    const next = likeliest.find((one) => clauses.includes(one)) ?? id;
    return next === id ? violation : { ...violation, id: next, seenAs: [id] };
  }
}

/** What experiments say of one violation. */
export interface Explained {
  violation: CaseViolation;
  /** The guess that fresh cases have borne out, if there is one. */
  confirmed?: Guess;
}

/**
 * Looks for what the engine does in place of a rule. A guess has to give the wrong answer, be
 * contradicted by no right one, and foretell further wrong ones. Its clause then gets the charge.
 */
export async function explain(
  suite: Suite,
  judge: Referee,
  violation: CaseViolation,
  { known, fresh, ask }: Experiments,
): Promise<Explained> {
  const contest = new Contest(new Symptom(suite, judge, violation), violation, known);
  let count = 0;
  for (const input of contest.isDecided ? [] : fresh) {
    const right = rightExchange(judge, input);
    const forecasts = right && contest.against(right);
    const answer = forecasts && (await ask(input));
    if (forecasts && answer !== undefined) contest.weigh({ input, answer }, forecasts);
    if (contest.isDecided || ++count >= FRESH[contest.isPromising ? 'most' : 'usual']) break;
  }
  return contest.outcome();
}

/** What can be said of a recorded answer, with no engine to ask. */
export function explainRecorded(
  suite: Suite,
  judge: Referee,
  violation: CaseViolation,
  known: readonly Exchange[],
): CaseViolation {
  return new Contest(new Symptom(suite, judge, violation), violation, known).outcome().violation;
}
