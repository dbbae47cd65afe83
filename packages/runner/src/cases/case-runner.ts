import type { Exchange } from '@rulewright/spec';
import { Value } from 'fast-check';
import type { EnginePool } from '../engines/engine-pool.js';
import type { Case, Cases } from './cases.js';
import { examine, type CaseViolation } from './examine.js';
import { FailingCases, MOST_SIGNATURES } from '../diagnosis/failing-cases.js';
import type { Previews } from '../diagnosis/previews.js';
import type { History } from '../engines/engine-copy.js';
import { applyLaw, type Played, takeTurn, type Turn } from './play.js';
import type { Watch } from '../mistakes/watch.js';
import { Sample } from './sample.js';
import type { Schedule } from './schedule.js';
import { forSaving } from '../shards/shard-diagnosis.js';
import { type Breakdown, Supervisor } from '../engines/supervisor.js';
import type { Tally } from '../verdict/tally.js';

/** The cases in flight for each job, so that the engine sets the pace and never waits. */
const WINDOW = 48;
/** The answers that are asked for again at the end, of a fresh copy. */
const SECOND_OPINIONS = 200;
/** The generated cases after which a run ends if not one answer could be judged. */
const HOPELESS = 200;

export interface CasePlan {
  cases: Cases;
  watch: Watch;
  previews: Previews;
  schedule: Schedule;
  jobs: number;
  bail: boolean;
  /** Whether some failures are known, so that what they leave to be judged matters. */
  baselined: boolean;
  /** With `--only`: whether an id is among those asked for. */
  only: ((id: string) => boolean) | undefined;
  onCase(done: number): void;
}

/** Plays the cases of a run, and keeps what is needed to explain its failures. */
export class CaseRunner {
  readonly failingCases = new FailingCases(MOST_SIGNATURES);
  /** Protocol errors that no single input was seen to bring about. */
  readonly unexplained: Breakdown[] = [];
  /** Generated cases that were played to their end. */
  done = 0;
  declined = 0;
  /** The engine's reason for the first case that it declined. */
  excuse: { index: number; message: string } | undefined;
  gaveUp = false;
  /** Whether cases were left out because no answer could be judged. */
  hopeless = false;
  /** Whether the time ran out while requests were unanswered. */
  cutShort = false;
  private judgedAny = false;
  /** The numbers of the cases in flight, lowest first. */
  private readonly playing = new Set<number>();
  /** No case is begun while a failure is shown. */
  private pause: Promise<void> | undefined;
  private readonly sample: Sample<{ origin: Case; exchange: Exchange }>;

  constructor(
    private readonly pool: EnginePool,
    private readonly tally: Tally,
    private readonly plan: CasePlan,
  ) {
    this.sample = new Sample(SECOND_OPINIONS, plan.schedule.count);
  }

  async run(): Promise<void> {
    const queue = this.plan.schedule.queue();
    await Promise.all(Array.from({ length: this.plan.jobs }, () => this.job(queue)));
    const { determinism } = this.pool.suite;
    if (!this.stopping && (this.plan.only?.(determinism.id) ?? true)) await this.askAgain();
    this.cutShort = this.pool.overdue;
  }

  private get stopping(): boolean {
    const { interrupted, lost } = this.pool;
    return (
      interrupted ||
      this.gaveUp ||
      this.hopeless ||
      lost !== undefined ||
      (this.plan.bail && this.failingCases.count > 0)
    );
  }

  private async job(queue: Generator<Case, void>): Promise<void> {
    const supervisor = new Supervisor(this.pool, this.plan.baselined);
    const lane = async (): Promise<void> => {
      while (!this.stopping) {
        while (this.pause) await this.pause;
        if (!this.plan.schedule.hasTimeFor(this.playing.size, this.done)) return;
        const { value: next } = queue.next();
        if (!next) return;
        this.hopeless = this.done >= HOPELESS && !this.judgedAny;
        if (this.hopeless) return;
        this.playing.add(next.index);
        this.record(next, await this.plan.watch.play(next, supervisor));
        this.playing.delete(next.index);
        await this.preview(supervisor);
        this.gaveUp ||= supervisor.gaveUp;
      }
    };
    await Promise.all(Array.from({ length: WINDOW }, lane));
    await supervisor.close();
    for (const breakdown of supervisor.breakdowns) this.recordBreakdown(breakdown);
  }

  private async preview(supervisor: Supervisor): Promise<void> {
    const { previews } = this.plan;
    const earliest = (): number => this.playing.values().next().value ?? Infinity;
    while (!this.pause && previews.isDue(earliest())) {
      this.pause = previews.show(earliest(), supervisor).finally(() => (this.pause = undefined));
      await this.pause;
    }
  }

  private record(origin: Case, played: Played): void {
    const { turns, lawViolation } = played;
    const { index } = origin;
    this.tally.addCase(origin, played);
    this.judgedAny ||= turns.some(({ judgement }) => judgement);
    let charged = false;
    for (const { reply, violations, history } of turns.filter(({ guessed }) => !guessed)) {
      for (const violation of violations)
        charged = this.follow(violation, { ...origin, law: undefined }, history) || charged;
      if (reply.kind !== 'declined') continue;
      this.declined++;
      if (index < (this.excuse?.index ?? Infinity)) this.excuse = { index, message: reply.message };
    }
    const [first] = turns;
    if (lawViolation) this.recordLaw(lawViolation, index, turns);
    // A broken clause says more exactly what is wrong, and one bug makes one failure.
    if (lawViolation && first && !charged) this.follow(lawViolation, origin, first.history);
    if (index < 0 || turns.some(({ reply }) => reply.kind === 'closed')) return;
    this.tally.addLosses(origin, played, this.pool.referee, this.plan.baselined);
    this.plan.onCase(++this.done);
    if (first?.judgement && first.violations.length === 0) {
      const exchange = { input: first.input, answer: first.answer };
      this.sample.offer(index, { origin, exchange });
    }
  }

  private recordLaw(violation: CaseViolation, index: number, turns: readonly Turn[]): void {
    const named = turns.flatMap(({ violations }) => violations).flatMap((one) => one.suspects);
    const suspects = named.map(({ id }) => id);
    const size = this.pool.suite.size(violation.input);
    this.tally.brokenLaws.add({ index, size, suspects, evidence: forSaving(violation) });
  }

  /** Keeps a violation as a failing case, if it may turn out to be among those asked for. */
  private follow(violation: CaseViolation, from: Case, history: History): boolean {
    const { only, cases } = this.plan;
    const broken = violation.id.startsWith('protocol.');
    if (only && !broken && !violation.suspects.some(({ id }) => only(id))) return false;
    const own = violation.input === from.first.value;
    const first = new Value(violation.input, undefined);
    const origin = own ? from : { ...from, first, arbitrary: cases.shrinkerOf(violation.input) };
    const size = this.pool.suite.size(violation.input);
    const { id, signature } = violation;
    const having = (decided: boolean): string[] =>
      violation.suspects.filter((one) => one.decided === decided).map((one) => one.id);
    const suspected = { suspects: having(true), lastResorts: having(false) };
    const summary = { id, signature, ...suspected, size, index: from.index };
    const failing = { ...summary, violation, origin: { ...origin, generator: undefined }, history };
    this.failingCases.add(failing);
    this.plan.previews.offer(failing);
    if (!this.plan.baselined && !only) this.plan.watch.abandon();
    return !only || only(violation.id);
  }

  private recordBreakdown(breakdown: Breakdown): void {
    if (!breakdown.alone) return void this.unexplained.push(breakdown);
    const [input] = breakdown.history();
    for (const violation of examine(this.pool.referee, input, breakdown.protocolError).violations) {
      this.follow(violation, this.plan.cases.generated(0), breakdown.history);
    }
  }

  /** Equal inputs must also get equal answers from another copy, with another past. */
  private async askAgain(): Promise<void> {
    const { referee, suite } = this.pool;
    const supervisor = new Supervisor(this.pool);
    await Promise.all(
      this.sample.backward().map(async ({ origin, exchange }) => {
        const again = await takeTurn(supervisor, referee, exchange.input);
        const { lawViolation } = applyLaw(suite.determinism, [exchange, again], referee);
        const violations = lawViolation ? [lawViolation] : again.guessed ? [] : again.violations;
        for (const violation of violations)
          this.follow(violation, { ...origin, law: undefined }, again.history);
      }),
    );
    await supervisor.close();
    for (const breakdown of supervisor.breakdowns) this.recordBreakdown(breakdown);
  }
}
