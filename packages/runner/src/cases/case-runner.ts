import type { EnginePool } from '../engines/engine-pool.js';
import { Supervisor } from '../engines/supervisor.js';
import type { Workers } from '../threads/workers.js';
import type { Tally } from '../verdict/tally.js';
import { CaseLog, type CasePlan } from './case-log.js';
import type { Case } from './cases.js';
import { applyLaw, type Asker, takeTurn } from './play.js';

/** The cases in flight for each job, so that the engine sets the pace and never waits. */
const WINDOW = 48;
/** The cases that a worker gets at once. */
const BATCH = 32;
/** Workers take a second to get going. They start after so many cases, if at least so many are left. */
const WORKERS = { after: 100, left: 1000 };
/** The generated cases after which a run ends if not one answer could be judged. */
const HOPELESS = 200;

export interface RunPlan extends CasePlan {
  jobs: number;
  workers: Workers | undefined;
  bail: boolean;
  onCase(done: number): void;
}

/** Plays the cases of a run, many at once. */
export class CaseRunner {
  readonly log: CaseLog;
  /** Generated cases that were played to their end. */
  done = 0;
  gaveUp = false;
  /** Whether cases were left out because no answer could be judged. */
  hopeless = false;
  /** Whether the time ran out while requests were unanswered. */
  cutShort = false;
  /** The numbers of the cases in flight, lowest first. */
  private readonly playing = new Set<number>();
  /** No case is begun while a failure is shown. */
  private pause: Promise<void> | undefined;
  private delegated = false;
  /** Whether workers play all further cases. Several of them would otherwise wait for this thread to pass their requests on. */
  private relieved = false;

  constructor(
    private readonly pool: EnginePool,
    private readonly tally: Tally,
    private readonly plan: RunPlan,
  ) {
    this.log = new CaseLog(pool, tally, plan);
  }

  async run(): Promise<void> {
    const { jobs, baselined } = this.plan;
    const supervisors = Array.from({ length: jobs }, () => new Supervisor(this.pool, baselined));
    const lanes = supervisors.flatMap((one) => Array.from({ length: WINDOW }, () => one));
    await Promise.all(lanes.map((supervisor) => this.lane(supervisor, supervisors)));
    await Promise.all(supervisors.map((supervisor) => this.dismiss(supervisor)));
    const { determinism } = this.pool.suite;
    const mayVary = this.pool.suite.edition.ownRandomSource;
    if (!mayVary && !this.stopping && (this.plan.only?.(determinism.id) ?? true))
      await this.askAgain();
    this.cutShort = this.pool.overdue;
  }

  private get stopping(): boolean {
    const { interrupted, lost } = this.pool;
    return (
      interrupted ||
      this.gaveUp ||
      this.hopeless ||
      lost !== undefined ||
      (this.plan.bail && this.log.failingCases.count > 0)
    );
  }

  /** Plays one case after another in this thread. */
  private async lane(supervisor: Supervisor, all: readonly Supervisor[]): Promise<void> {
    const { schedule } = this.plan;
    while ((await this.mayBegin(0)) && !this.relieved) {
      const next = schedule.next();
      if (!next) return;
      this.hopeless = this.done >= HOPELESS && !this.log.judgedAny;
      if (this.hopeless) return;
      this.playing.add(next.index);
      await this.finish(next, supervisor);
      await this.preview(supervisor);
      if (!this.delegated && this.done >= WORKERS.after) await this.delegate(all);
    }
  }

  private async delegate(supervisors: readonly Supervisor[]): Promise<void> {
    const { workers, schedule } = this.plan;
    this.delegated = true;
    if (!workers || !this.log.judgedAny || schedule.total(this.done) - this.done < WORKERS.left)
      return;
    await workers.prepare();
    this.relieved = workers.count > 1;
    const count = Math.max(workers.lanes, supervisors.length);
    const lanes = Array.from({ length: count }, (_, n) => supervisors[n % supervisors.length]);
    await Promise.all(lanes.map((one) => this.batchLane(workers, one as Supervisor)));
  }

  /** Has workers play one batch after another. What they do not pass is played over here, with the same replies. */
  private async batchLane(workers: Workers, supervisor: Supervisor): Promise<void> {
    const { schedule, watch, cases } = this.plan;
    while (await this.mayBegin(BATCH)) {
      const taken = schedule.take(BATCH);
      if (taken.length === 0) return;
      for (const index of taken) this.playing.add(index);
      const indexes = taken.filter((index) => !this.log.sample.takes(index));
      const batch = { indexes, before: await watch.before() };
      const { passed, again } = await workers.play(batch, supervisor);
      this.tally.absorb(passed.counts);
      watch.keep(passed.chances);
      for (const index of passed.indexes) {
        this.playing.delete(index);
        this.plan.onCase(++this.done);
      }
      const rest = taken.filter((index) => this.playing.has(index));
      await Promise.all(
        rest.map((index) => this.finish(cases.generated(index), supervisor, again(index))),
      );
      await this.preview(supervisor);
    }
  }

  /** Waits while a failure is shown, and says whether there is time for so many cases beside those in flight. */
  private async mayBegin(more: number): Promise<boolean> {
    while (this.pause) await this.pause;
    const { schedule, jobs } = this.plan;
    const paceKnown = this.done > WINDOW * jobs;
    return (
      !this.stopping && (!paceKnown || schedule.hasTimeFor(this.playing.size + more, this.done))
    );
  }

  private async finish(
    origin: Case,
    supervisor: Supervisor,
    engine: Asker = supervisor,
  ): Promise<void> {
    const played = await this.plan.watch.play(origin, engine);
    if (this.log.add(origin, played)) this.plan.onCase(++this.done);
    this.playing.delete(origin.index);
    this.gaveUp ||= supervisor.gaveUp;
  }

  private async dismiss(supervisor: Supervisor): Promise<void> {
    await supervisor.close();
    for (const breakdown of supervisor.breakdowns) this.log.addBreakdown(breakdown);
  }

  private async preview(supervisor: Supervisor): Promise<void> {
    const { previews } = this.plan;
    const earliest = (): number => this.playing.values().next().value ?? Infinity;
    while (!this.pause && previews.isDue(earliest())) {
      this.pause = previews.show(earliest(), supervisor).finally(() => (this.pause = undefined));
      await this.pause;
    }
  }

  /** Equal inputs must also get equal answers from another copy, with another past. */
  private async askAgain(): Promise<void> {
    const { referee, suite } = this.pool;
    const supervisor = new Supervisor(this.pool);
    await Promise.all(
      this.log.sample.backward().map(async ({ origin, exchange }) => {
        const again = await takeTurn(supervisor, referee, exchange.input);
        const { lawViolation } = applyLaw(suite.determinism, [exchange, again], referee);
        const violations = lawViolation ? [lawViolation] : again.guessed ? [] : again.violations;
        for (const violation of violations)
          this.log.follow(violation, { ...origin, law: undefined }, again.history);
      }),
    );
    await this.dismiss(supervisor);
  }
}
