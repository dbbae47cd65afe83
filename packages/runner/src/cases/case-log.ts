import type { Exchange } from '@rulewright/spec';
import { Value } from 'fast-check';
import { FailingCases, MOST_SIGNATURES } from '../diagnosis/failing-cases.js';
import type { Previews } from '../diagnosis/previews.js';
import { partsOf, wayOf } from '../diagnosis/wrong-way.js';
import type { History } from '../engines/engine-copy.js';
import type { EnginePool } from '../engines/engine-pool.js';
import type { Breakdown } from '../engines/supervisor.js';
import type { Watch } from '../mistakes/watch.js';
import { forSaving } from '../shards/shard-diagnosis.js';
import type { Tally } from '../verdict/tally.js';
import type { Case, Cases } from './cases.js';
import { type CaseViolation, examine } from './examine.js';
import type { Played, Turn } from './play.js';
import { Sample } from './sample.js';
import type { Schedule } from './schedule.js';

/** The answers that are asked for again at the end, of a fresh copy. */
const SECOND_OPINIONS = 200;

/** Which cases a run plays, and who is told of them. */
export interface CasePlan {
  cases: Cases;
  watch: Watch;
  previews: Previews;
  schedule: Schedule;
  /** Whether some failures are known, so that what they leave to be judged matters. */
  baselined: boolean;
  /** With `--only`: whether an id is among those asked for. */
  only: ((id: string) => boolean) | undefined;
}

/** Keeps what is needed to explain a run's failures. */
export class CaseLog {
  readonly failingCases = new FailingCases(MOST_SIGNATURES);
  /** Protocol errors that no single input was seen to bring about. */
  readonly unexplained: Breakdown[] = [];
  declined = 0;
  /** The engine's reason for the first case that it declined. */
  excuse: { index: number; message: string } | undefined;
  judgedAny = false;
  /** Right answers, to be asked for again. */
  readonly sample: Sample<{ origin: Case; exchange: Exchange }>;

  constructor(
    private readonly pool: EnginePool,
    private readonly tally: Tally,
    private readonly plan: CasePlan,
  ) {
    this.sample = new Sample(SECOND_OPINIONS, plan.schedule.count);
  }

  /** Returns whether it counts as a generated case that was played to its end. */
  add(origin: Case, played: Played): boolean {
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
    if (lawViolation) this.addLaw(lawViolation, index, turns);
    // A broken clause says more exactly what is wrong, and one bug makes one failure.
    if (lawViolation && first && !charged) this.follow(lawViolation, origin, first.history);
    if (index < 0 || turns.some(({ reply }) => reply.kind === 'closed')) return false;
    this.tally.addLosses(origin, played, this.pool.referee, this.plan.baselined);
    if (first?.judgement && first.violations.length === 0) {
      const exchange = { input: first.input, answer: first.answer };
      this.sample.offer(index, { origin, exchange });
    }
    return true;
  }

  private addLaw(violation: CaseViolation, index: number, turns: readonly Turn[]): void {
    const named = turns.flatMap(({ violations }) => violations).flatMap((one) => one.suspects);
    const suspects = named.map(({ id }) => id);
    const size = this.pool.suite.size(violation.input);
    this.tally.brokenLaws.add({ index, size, suspects, evidence: forSaving(violation) });
  }

  /** Keeps a violation as a failing case, if it may turn out to be among those asked for. */
  follow(violation: CaseViolation, from: Case, history: History): boolean {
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
    const spreads = violation.reach === 'spreads';
    const wrong = { way: wayOf(violation), parts: partsOf(violation), spreads };
    const summary = { id, signature, ...suspected, ...wrong, size, index: from.index };
    const failing = { ...summary, violation, origin: { ...origin, generator: undefined }, history };
    this.failingCases.add(failing);
    this.plan.previews.offer(failing);
    if (!this.plan.baselined && !only) this.plan.watch.abandon();
    return !only || only(violation.id);
  }

  addBreakdown(breakdown: Breakdown): void {
    if (!breakdown.alone) return void this.unexplained.push(breakdown);
    const [input] = breakdown.history();
    for (const violation of examine(this.pool.referee, input, breakdown.protocolError).violations) {
      this.follow(violation, this.plan.cases.generated(0), breakdown.history);
    }
  }
}
