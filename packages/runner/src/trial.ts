import type { Exchange } from '@rulewright/spec';
import { Value } from 'fast-check';
import type { Bench } from './bench.js';
import type { Case, Cases } from './cases.js';
import { examine, type Lapse } from './examine.js';
import { Leads, MOST_SIGNATURES } from './leads.js';
import type { History } from './line.js';
import { applyLaw, play, type Played, takeTurn, type Turn } from './play.js';
import { Sample } from './sample.js';
import type { Schedule } from './schedule.js';
import { evidenceOf } from './shard-diagnosis.js';
import { type Incident, Station } from './station.js';
import type { Tally } from './tally.js';

/** The cases in flight for each job, so that the engine sets the pace and never waits. */
const WINDOW = 48;
/** The answers that are asked for again at the end, of a fresh copy. */
const SECOND_OPINIONS = 200;
/** The generated cases after which a run ends if not one answer could be judged. */
const HOPELESS = 200;

export interface TrialPlan {
  cases: Cases;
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
export class Trial {
  readonly leads = new Leads(MOST_SIGNATURES);
  /** Breaches that no single input was seen to bring about. */
  readonly mysteries: Incident[] = [];
  /** Generated cases that were played to their end. */
  done = 0;
  declined = 0;
  /** The engine's reason for the first case that it declined. */
  excuse: { index: number; message: string } | undefined;
  gaveUp = false;
  /** Whether cases were left out because no answer could be judged. */
  hopeless = false;
  private judgedAny = false;
  private readonly sample: Sample<{ origin: Case; exchange: Exchange }>;

  constructor(
    private readonly bench: Bench,
    private readonly tally: Tally,
    private readonly plan: TrialPlan,
  ) {
    this.sample = new Sample(SECOND_OPINIONS, plan.schedule.count);
  }

  async run(): Promise<void> {
    const queue = this.plan.schedule.queue();
    await Promise.all(Array.from({ length: this.plan.jobs }, () => this.job(queue)));
    const { determinism } = this.bench.suite;
    if (!this.stopping && (this.plan.only?.(determinism.id) ?? true)) await this.askAgain();
  }

  private get stopping(): boolean {
    const { interrupted, lost } = this.bench;
    return (
      interrupted ||
      this.gaveUp ||
      this.hopeless ||
      lost !== undefined ||
      (this.plan.bail && this.leads.count > 0)
    );
  }

  private async job(queue: Generator<Case, void>): Promise<void> {
    const station = new Station(this.bench, this.plan.baselined);
    const lane = async (): Promise<void> => {
      while (!this.stopping) {
        const { value: next } = queue.next();
        if (!next) return;
        this.hopeless = this.done >= HOPELESS && !this.judgedAny;
        if (this.hopeless) return;
        this.record(next, await play(next, next.first.value, station, this.bench.referee));
        this.gaveUp ||= station.gaveUp;
      }
    };
    await Promise.all(Array.from({ length: WINDOW }, lane));
    await station.close();
    for (const incident of station.incidents) this.recordIncident(incident);
  }

  private record(origin: Case, played: Played): void {
    const { turns, lawLapse } = played;
    const { index } = origin;
    this.tally.addCase(origin, played);
    this.judgedAny ||= turns.some(({ judgement }) => judgement);
    let charged = false;
    for (const { reply, lapses, history } of turns.filter(({ guessed }) => !guessed)) {
      for (const lapse of lapses)
        charged = this.follow(lapse, { ...origin, law: undefined }, history) || charged;
      if (reply.kind !== 'declined') continue;
      this.declined++;
      if (index < (this.excuse?.index ?? Infinity)) this.excuse = { index, message: reply.message };
    }
    const [first] = turns;
    if (lawLapse) this.recordLaw(lawLapse, index, turns);
    // A broken clause says more exactly what is wrong, and one fault makes one failure.
    if (lawLapse && first && !charged) this.follow(lawLapse, origin, first.history);
    if (index < 0 || turns.some(({ reply }) => reply.kind === 'closed')) return;
    this.tally.addLosses(origin, played, this.bench.referee, this.plan.baselined);
    this.plan.onCase(++this.done);
    if (first?.judgement && first.lapses.length === 0) {
      const exchange = { input: first.input, answer: first.answer };
      this.sample.offer(index, { origin, exchange });
    }
  }

  private recordLaw(lapse: Lapse, index: number, turns: readonly Turn[]): void {
    const named = turns.flatMap(({ lapses }) => lapses).flatMap((one) => one.suspects);
    const suspects = named.map(({ id }) => id);
    const size = this.bench.suite.size(lapse.input);
    this.tally.brokenLaws.add({ index, size, suspects, evidence: evidenceOf(lapse) });
  }

  /** Keeps a lapse as a lead, if it may turn out to be among those asked for. */
  private follow(lapse: Lapse, from: Case, history: History): boolean {
    const { only, cases } = this.plan;
    const broken = lapse.id.startsWith('protocol.');
    if (only && !broken && !lapse.suspects.some(({ id }) => only(id))) return false;
    const own = lapse.input === from.first.value;
    const first = new Value(lapse.input, undefined);
    const origin = own ? from : { ...from, first, arbitrary: cases.shrinkerOf(lapse.input) };
    const size = this.bench.suite.size(lapse.input);
    const { id, signature } = lapse;
    const having = (decided: boolean): string[] =>
      lapse.suspects.filter((one) => one.decided === decided).map((one) => one.id);
    const suspected = { suspects: having(true), lastResorts: having(false) };
    const clue = { id, signature, ...suspected, size, index: from.index };
    this.leads.add({ ...clue, lapse, origin: { ...origin, generator: undefined }, history });
    return !only || only(lapse.id);
  }

  private recordIncident(incident: Incident): void {
    if (!incident.alone) return void this.mysteries.push(incident);
    const [input] = incident.history();
    for (const lapse of examine(this.bench.referee, input, incident.breach).lapses) {
      this.follow(lapse, this.plan.cases.generated(0), incident.history);
    }
  }

  /** Equal inputs must also get equal answers from another copy, with another past. */
  private async askAgain(): Promise<void> {
    const { referee, suite } = this.bench;
    const station = new Station(this.bench);
    await Promise.all(
      this.sample.backward().map(async ({ origin, exchange }) => {
        const again = await takeTurn(station, referee, exchange.input);
        const { lawLapse } = applyLaw(suite.determinism, [exchange, again], referee);
        const lapses = lawLapse ? [lawLapse] : again.guessed ? [] : again.lapses;
        for (const lapse of lapses)
          this.follow(lapse, { ...origin, law: undefined }, again.history);
      }),
    );
    await station.close();
    for (const incident of station.incidents) this.recordIncident(incident);
  }
}
