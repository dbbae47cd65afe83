import { differs, type Mistake, referee, rightValue, type RuleHook } from '@rulewright/judge';
import { type Exchange, groupBy, type Referee } from '@rulewright/spec';

/** A case in which a mistake gave another value than its rule, while this answer was judged. */
export interface Chance {
  /** The mistake's place in the run's list. */
  mistake: number;
  /** The case's number. */
  index: number;
  /** The input and the answer. */
  exchange: Exchange;
  /** The calls of rules that it took to judge the case. */
  effort: number;
  /** Whether the mistake's clause decided something in the case. */
  isCited: boolean;
}

/** Judges answers, and sees where a mistake would have given another value than its rule. */
export class Lookout {
  /** For each mistake: cases from this number on come too late to be of use. */
  before: number[];
  private readonly watching: Referee;
  /** The case whose answer is being judged. */
  private now = { index: 0, differing: new Set<number>(), effort: 0 };

  constructor(
    private readonly judge: Referee,
    private readonly mistakes: readonly Mistake[],
  ) {
    this.before = mistakes.map(() => Infinity);
    const byClause = groupBy([...mistakes.keys()], (n) => (mistakes[n] as Mistake).clause);
    const wants = (n: number): boolean =>
      this.now.index < (this.before[n] as number) && !this.now.differing.has(n);
    const hook: RuleHook = (call) => {
      const right = rightValue(call);
      for (const n of byClause.get(call.id) ?? [])
        if (wants(n) && differs(mistakes[n] as Mistake, call, right)) this.now.differing.add(n);
      return right;
    };
    hook.wants = (id): (() => boolean) => {
      const own = byClause.get(id) ?? [];
      return () => {
        this.now.effort++;
        return own.some(wants);
      };
    };
    this.watching = referee(judge.edition, judge.features, judge.declared, hook);
  }

  /** A referee for the answers of one case, and a function that gives the chances which it has seen. */
  over(index: number): { referee: Referee; chances(): Chance[] } {
    const now = { index, differing: new Set<number>(), effort: 0 };
    const exchanges: Exchange[] = [];
    const cited: ReadonlySet<string>[] = [];
    const judge: Referee['judge'] = (input, answer) => {
      this.now = now;
      const judgement = this.watching.judge(input, answer);
      const exchange = { input, answer };
      cited.push(judgement.exercised);
      while (exchanges.length < now.differing.size) exchanges.push(exchange);
      return judgement;
    };
    return {
      referee: { ...this.judge, judge },
      chances: () =>
        [...now.differing].map((mistake, n) => ({
          mistake,
          index,
          exchange: exchanges[n] as Exchange,
          effort: now.effort,
          isCited: cited.some((ids) => ids.has((this.mistakes[mistake] as Mistake).clause)),
        })),
    };
  }
}
