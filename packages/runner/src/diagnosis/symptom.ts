import { copyOf, type Exchange, type Referee, type Suite, type Violation } from '@rulewright/spec';
import { examine } from '../cases/examine.js';
import type { SavedViolation } from '../shards/shard-report.js';
import { type Guess, guessesAt } from './guesses.js';
import { otherOrders } from './phase-orders.js';
import { fieldOf } from './wrong-way.js';

/** What the rules themselves answer, in the form in which an answer is judged, if they accept that. */
export function rightExchange(judge: Referee, input: unknown): Exchange | undefined {
  const result = copyOf(judge.forward(input).output);
  const { answer, violations } = examine(judge, input, { kind: 'result', result });
  return violations.length === 0 ? { input, answer } : undefined;
}

/** Wrong rules may throw, and then judge nothing. */
function violationsIn(rules: Referee, { input, answer }: Exchange): Violation[] | undefined {
  try {
    const { unjudged, violations } = rules.judge(input, answer);
    return unjudged ? undefined : violations;
  } catch {
    return undefined;
  }
}

/** One wrong answer to a clause, as a sign of one bug. It tells that bug from others in the same answers. */
export class Symptom {
  /** The violation as the judge sees it. */
  readonly own: Violation | undefined;
  private readonly exchange: Exchange;
  private readonly others: Set<string>;
  private found: Guess[] | undefined;
  private reordered: Guess[] | undefined;
  private right: { exchange: Exchange | undefined } | undefined;

  constructor(
    private readonly suite: Suite,
    private readonly judge: Referee,
    { id, seenAs = [], input, answer }: SavedViolation,
  ) {
    this.exchange = { input, answer };
    const ofClause = answer !== undefined && suite.edition.clauses.some((one) => one.id === id);
    const all = (ofClause && violationsIn(judge, this.exchange)) || [];
    this.own = all.find((one) => [id, ...seenAs].includes(one.id)) ?? all[0];
    this.others = new Set(all.filter((one) => one !== this.own).map((one) => one.id));
  }

  /**
   * The guesses under which the answer is right. A derived one must also refuse the right answer:
   * one that only lets more through, or makes the judge give up, would fit any bug.
   */
  get guesses(): Guess[] {
    const { suite, judge, own, exchange } = this;
    this.found ??= (own ? guessesAt(suite, judge, exchange, own) : []).filter((one) =>
      this.fits(one),
    );
    return this.found;
  }

  /** The other orders of the phases under which the answer is right. So many fit by chance that they count only once they are borne out. */
  get orders(): Guess[] {
    const { judge, own, exchange } = this;
    this.reordered ??= own ? otherOrders(judge, exchange, own, (one) => this.fits(one)) : [];
    return this.reordered;
  }

  /** Whether the same answer breaks another clause as well. */
  alsoBreaks(id: string): boolean {
    return this.others.has(id);
  }

  /** The wrong events and the like of its answer that are not reported, since its wrong state may have caused them. */
  hidden(): Violation[] {
    const { input, answer } = this.exchange;
    return (this.own && this.judge.judge(input, answer).hidden) ?? [];
  }

  /** The clauses that decide something in its scene, in order. */
  citedClauses(): string[] {
    return this.judge.forward(this.exchange.input).citations.map(({ id }) => id);
  }

  /** Whether any of some clauses has a say in its scene. */
  meets(...clauses: string[]): boolean {
    const { exercised } = this.judge.forward(this.exchange.input);
    return clauses.some((id) => exercised.has(id));
  }

  /** Whether a guess is, or would be, among {@link Symptom.guesses}. */
  fits(guess: Guess): boolean {
    if (!this.own || !this.isRight(this.exchange, guess.judge)) return false;
    return guess.kind === 'written' || this.isForetoldBy(guess);
  }

  /**
   * Whether the answer is right under a guess that other cases have borne out, but for what another
   * failure's clause finds wrong in other fields. A derived mistake frees nothing if its clause has
   * no say in the scene, and it only lets more through.
   * @param failing - the ids of the run's other failures
   */
  isFreedBy(guess: Guess, failing: ReadonlySet<string>): boolean {
    const { own } = this;
    const left = own && this.objections(this.exchange, guess.judge);
    const isAnothers = (one: Violation): boolean =>
      failing.has(one.id) && one.id !== own?.id && fieldOf(one) !== fieldOf(own);
    if (!left?.every(isAnothers)) return false;
    return guess.kind !== 'derived' || this.meets(...guess.clauses) || this.isForetoldBy(guess);
  }

  /** Whether a guess rules out the right answer to this input. */
  isForetoldBy({ judge }: Guess): boolean {
    this.right ??= { exchange: rightExchange(this.judge, this.exchange.input) };
    const { exchange } = this.right;
    return exchange !== undefined && this.isRight(exchange, judge) === false;
  }

  /** Whether the rules go wrong on an input if they follow a guess, under some reading that the answer takes. */
  failsUnder(
    { judge: rules }: Guess,
    { input, answer } = this.exchange,
    counts: (violation: Violation) => boolean = () => true,
  ): boolean {
    try {
      return [undefined, ...rules.judge(input, answer).readings].some((reading) => {
        const result = copyOf(rules.forward(input, reading).output);
        return examine(this.judge, input, { kind: 'result', result }).violations.some(counts);
      });
    } catch {
      return false;
    }
  }

  /** Whether the rules get the same field wrong in this scene if they follow a guess. */
  isMimickedBy(guess: Guess): boolean {
    const field = this.own?.mismatches[0]?.field;
    return this.failsUnder(guess, this.exchange, ({ mismatches }) =>
      mismatches.some((one) => one.field === field),
    );
  }

  /** Whether an answer is right by some rules, as far as this bug goes. It is unknown if it cannot be judged. */
  isRight(exchange: Exchange, rules = this.judge): boolean | undefined {
    const left = this.objections(exchange, rules);
    return left && left.length === 0;
  }

  /** The violations of an answer by some rules, without those that cannot be this bug's. */
  objections(exchange: Exchange, rules = this.judge): Violation[] | undefined {
    const spreads = this.own?.reach === 'spreads';
    return violationsIn(rules, exchange)?.filter(
      ({ id, reach }) => reach === 'spreads' || !(spreads || this.others.has(id)),
    );
  }
}
