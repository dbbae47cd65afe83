import { differs, type Mistake, referee, rightValue, type RuleHook } from '@rulewright/judge';
import { type Exchange, groupBy, type Referee } from '@rulewright/spec';
import type { Case } from '../cases/cases.js';
import { directly, play, type Played, violationsIn } from '../cases/play.js';
import type { MistakeTries } from '../shards/shard-report.js';
import { modelEngine } from './model-engine.js';
import { chancesOf } from './owed.js';
import { Trial } from './trial.js';

/** The cases that pass before the mistakes are learnt. Most bugs show by then, and need no mistakes. */
const UNWATCHED = 64;

/** A case in which a mistake gave another value than its rule, while this answer was judged. */
interface Chance {
  origin: Case;
  exchange: Exchange;
  /** The calls of rules that it took to judge the case. */
  effort: number;
}

const isSound = (played: Played): boolean =>
  played.turns.every(({ judgement }) => judgement && !judgement.unjudged) &&
  violationsIn(played).length === 0;

const byEffort = (a: Chance, b: Chance): number => a.effort - b.effort;

/** The earliest chances of one mistake. */
class Chances {
  readonly list: Chance[] = [];
  /** Cases from this number on come too late. */
  before = Infinity;

  constructor(
    readonly mistake: Mistake,
    private readonly most: number,
  ) {}

  add(chance: Chance): void {
    this.list.push(chance);
    this.list.sort((a, b) => a.origin.index - b.origin.index).splice(this.most);
    this.before = this.list[this.most - 1]?.origin.index ?? Infinity;
  }
}

/**
 * Notes, as an engine's answers are judged, where a mistake would have given another value. It
 * keeps the cases with the lowest numbers, so the order in which answers come does not matter.
 */
export class Watch {
  /** It is absent until the mistakes have been learnt. */
  private byClause: Map<string, Chances[]> | undefined;
  /** The right answers from before that. */
  private readonly early: { origin: Case; played: Played }[] = [];
  private learning: Promise<void> | undefined;
  private abandoned = false;
  private readonly watching: Referee;
  /** Whether the rules pass a case when they make no mistake, which a model of physics may not. */
  private readonly passes = new Map<Case, boolean>();
  /** The case whose answer is being judged. */
  private now = { index: 0, differing: new Set<Chances>(), effort: 0 };

  /** @param mistakes - is called only once the first cases have passed, since it takes a while */
  constructor(
    private readonly judge: Referee,
    private readonly mistakes: () => Promise<Mistake[]>,
  ) {
    const wants = (one: Chances): boolean =>
      this.now.index < one.before && !this.now.differing.has(one);
    const hook: RuleHook = (call) => {
      const right = rightValue(call);
      for (const one of this.byClause?.get(call.id) ?? [])
        if (wants(one) && differs(one.mistake, call, right)) this.now.differing.add(one);
      return right;
    };
    hook.wants = (id): boolean => {
      this.now.effort++;
      return this.byClause?.get(id)?.some(wants) ?? false;
    };
    this.watching = referee(judge.edition, judge.features, judge.declared, hook);
  }

  /** Stops watching, since a failure has settled the verdict. */
  abandon(): void {
    this.abandoned = true;
  }

  /** Plays a case on an engine. Only a generated case whose answers are all right gives chances. */
  async play(origin: Case, engine: Parameters<typeof play>[2]): Promise<Played> {
    const { index, first } = origin;
    if (index >= 0 && this.byClause && !this.abandoned) {
      const { judge, keep } = this.lookOut(origin);
      const played = await play(origin, first.value, engine, { ...this.judge, judge });
      if (isSound(played)) keep();
      return played;
    }
    const played = await play(origin, first.value, engine, this.judge);
    if (index < 0 || this.abandoned || !isSound(played)) return played;
    this.early.push({ origin, played });
    if (this.byClause || this.early.length >= UNWATCHED) await this.catchUp();
    return played;
  }

  /** Learns the mistakes, and looks for them in the answers that came before. */
  private async catchUp(): Promise<void> {
    await (this.learning ??= this.mistakes().then((mistakes) => {
      const all = mistakes.map((mistake) => new Chances(mistake, chancesOf(this.judge, mistake)));
      this.byClause = groupBy(all, ({ mistake }) => mistake.clause);
    }));
    for (const { origin, played } of this.early.splice(0)) {
      const { judge, keep } = this.lookOut(origin);
      for (const { input, answer } of played.turns) judge(input, answer);
      keep();
    }
  }

  /** A judge for the answers of one case, and a function that keeps the chances which it has seen. */
  private lookOut(origin: Case): { judge: Referee['judge']; keep(): void } {
    const now = { index: origin.index, differing: new Set<Chances>(), effort: 0 };
    const exchanges: Exchange[] = [];
    return {
      judge: (input, answer) => {
        this.now = now;
        const judgement = this.watching.judge(input, answer);
        while (exchanges.length < now.differing.size) exchanges.push({ input, answer });
        return judgement;
      },
      keep: () => {
        for (const [n, one] of [...now.differing].entries())
          one.add({ origin, exchange: exchanges[n] as Exchange, effort: now.effort });
      },
    };
  }

  /**
   * Tries each mistake in its cases until one notices it, the quickest first.
   * @param inOrder - goes by their numbers, since a shard cannot tell which are the first of the whole run
   */
  async tries(inOrder: boolean, stopped: () => boolean): Promise<MistakeTries[]> {
    await this.catchUp();
    const all: MistakeTries[] = [];
    for (const { mistake, list } of [...(this.byClause?.values() ?? [])].flat()) {
      if (list.length === 0 || stopped()) continue;
      const trial = new Trial(mistake, this.judge);
      const tries: MistakeTries = { clause: mistake.clause, name: mistake.name, missed: [] };
      for (const { origin, exchange } of inOrder ? list : list.toSorted(byEffort)) {
        if (trial.rulesOut(exchange) || (await this.failsIn(trial, origin))) {
          tries.noticed = origin.index;
          break;
        }
        tries.missed.push(origin.index);
      }
      all.push(tries);
    }
    return all;
  }

  /** A mistake that loosens a rule rules no answer out, but the rules fail the case when they make it. */
  private async failsIn(trial: Trial, origin: Case): Promise<boolean> {
    const { judge } = this;
    const input = origin.first.value;
    if ((await trial.violationsOf(origin, input, 'engine')).length === 0) return false;
    if (!this.passes.has(origin)) {
      const unchanged = await play(origin, input, directly(modelEngine(judge)), judge);
      this.passes.set(origin, violationsIn(unchanged).length === 0);
    }
    return this.passes.get(origin) === true;
  }
}
