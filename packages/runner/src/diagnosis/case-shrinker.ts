import { canonical, type Exchange } from '@rulewright/spec';
import type { Cases } from '../cases/cases.js';
import type { CaseViolation } from '../cases/examine.js';
import { play, takeTurn } from '../cases/play.js';
import { type EnginePool, trails } from '../engines/engine-pool.js';
import { Supervisor } from '../engines/supervisor.js';
import type { Sized } from '../shards/shard-report.js';
import type { Shrinker } from './distinct-failures.js';
import { explain } from './explain.js';
import type { FailingCase } from './failing-cases.js';
import type { Guess } from './guesses.js';
import { shrinkViolation } from './shrink-violation.js';
import { failureKey } from './signature.js';
import { Symptom } from './symptom.js';
import { partsOf } from './wrong-way.js';

/** The inputs that one shrinking may try. */
const BUDGET = 2500;
/** The last answers of a shrinking, on which guesses are tried. */
const KNOWN_ANSWERS = 120;
/** For an engine with its own random source: the times that a failing input is sent, and the most that a smaller one is. */
const SENDINGS = { first: 64, most: 48 };

/** A violation, with the size of its input. */
export interface Shrunk extends Sized {
  violation: CaseViolation;
}

/** Whether a violation ends the connection, so that each input that shows it costs a restart. */
export function endsConnection({ stderr }: Pick<CaseViolation, 'stderr'>): boolean {
  return stderr !== undefined;
}

/** Shrinks and explains failing cases on one copy of the engine, which its owner must close. */
export class CaseShrinker implements Shrinker<FailingCase, Shrunk> {
  /** The guesses that have been borne out, by their words. */
  readonly confirmed = new Map<string, Guess>();
  /** The scenes that have been explained. Many cases shrink to the same one. */
  private readonly scenes = new Map<string, CaseViolation>();
  private supervisor: Supervisor;

  /** @param borrowed - a supervisor that is at work already, if no other copy of the engine is to be started */
  constructor(
    private readonly pool: EnginePool,
    private readonly cases: Cases,
    private readonly onShrink: (id: string, tried: number) => void,
    private readonly borrowed?: Supervisor,
  ) {
    this.supervisor = borrowed ?? new Supervisor(pool);
  }

  isCostly({ violation }: FailingCase): boolean {
    return endsConnection(violation);
  }

  stopped(): boolean {
    return this.pool.interrupted || this.pool.overdue || this.pool.lost !== undefined;
  }

  explains(explanation: string, { violation }: FailingCase): boolean {
    const guess = this.confirmed.get(explanation);
    return !!guess && new Symptom(this.pool.suite, this.pool.referee, violation).fits(guess);
  }

  async shrink(
    failing: FailingCase,
    known: (scene: Shrunk) => boolean,
  ): Promise<Shrunk | undefined> {
    const { violation, origin } = failing;
    const { pool } = this;
    this.onShrink(failing.id, 0);
    if (this.stopped()) return this.measured({ ...violation, unfinished: true });
    if (this.supervisor.gaveUp && !this.borrowed) this.supervisor = new Supervisor(pool);
    const answered: Exchange[] = [];
    let [tried, unfinished] = [0, false];
    let nearby: string[] = [];
    const sendings = await this.sendingsFor(failing);
    const attempt = async (input: unknown): Promise<CaseViolation[]> => {
      this.onShrink(failing.id, ++tried);
      const isLucky = sendings > 1 && pool.referee.forward(input).isLucky;
      const length = isLucky ? sendings : 1;
      const all = await Promise.all(
        Array.from({ length }, () => this.attempt(failing, input, answered)),
      );
      return all.flat();
    };
    const over = (): boolean => (unfinished ||= this.supervisor.gaveUp || this.stopped());
    const again = (await attempt(origin.first.value)).some(
      (one) => failureKey(one) === failureKey(violation),
    );
    if (!again) return over() ? this.measured({ ...violation, unfinished }) : undefined;
    const shrunk = await shrinkViolation(origin.first, violation, {
      arbitrary: origin.arbitrary,
      attempt,
      budget: BUDGET,
      lookahead: endsConnection(violation) ? 1 : 4,
      enough: (one) => over() || known(this.measured(one)),
      onSpent: () => (unfinished = true),
      onSmallest: (others) => (nearby = [...new Set(others.map(({ id }) => id))].sort()),
    });
    const scene = { ...shrunk, ...(unfinished && { unfinished }), ...(nearby[0] && { nearby }) };
    const done = this.stopped() || known(this.measured(scene));
    return this.measured(done ? scene : await this.explained(scene, failing.index, answered));
  }

  close(): Promise<void> {
    return this.supervisor.close();
  }

  /** How often an input has to be sent for a failure to show, if the engine rolls its own dice. */
  private async sendingsFor(failing: FailingCase): Promise<number> {
    if (!this.pool.suite.edition.ownRandomSource || endsConnection(failing.violation)) return 1;
    const send = (): Promise<CaseViolation[]> =>
      this.attempt(failing, failing.origin.first.value, []);
    const all = await Promise.all(Array.from({ length: SENDINGS.first }, send));
    const share =
      all.filter((some) => some.some((one) => failureKey(one) === failureKey(failing))).length /
      all.length;
    // That makes it show 19 times in 20.
    return share === 1 ? 1 : Math.min(SENDINGS.most, Math.ceil(3 / share));
  }

  private measured(violation: CaseViolation): Shrunk {
    const { id, signature, explanation, input } = violation;
    const size = this.pool.suite.size(input);
    return { id, signature, explanation, parts: partsOf(violation), size, violation };
  }

  private async explained(
    scene: CaseViolation,
    index: number,
    answered: readonly Exchange[],
  ): Promise<CaseViolation> {
    const { suite, referee } = this.pool;
    const key = canonical([failureKey(scene), scene.input, scene.unfinished ?? false]);
    const earlier = this.scenes.get(key);
    if (earlier) return earlier;
    const { violation, confirmed } = await explain(suite, referee, scene, {
      known: answered.toReversed(),
      fresh: this.freshInputs(index),
      ask: async (input) => {
        const { answer } = await takeTurn(this.supervisor, referee, input);
        return answer;
      },
    });
    if (confirmed) this.confirmed.set(confirmed.words, confirmed);
    this.scenes.set(key, violation);
    return violation;
  }

  private *freshInputs(like: number): Generator<unknown> {
    for (let n = 0; !this.stopped(); n++) yield this.cases.fresh(n, like);
  }

  /** @param answered - gets the answers, of which it keeps the latest */
  private async attempt(
    { id, origin }: FailingCase,
    input: unknown,
    answered: Exchange[],
  ): Promise<CaseViolation[]> {
    const { referee } = this.pool;
    const { turns, lawViolation } = await play(origin, input, this.supervisor, referee);
    if (origin.law) return lawViolation ? [lawViolation] : [];
    for (const { input, answer } of turns)
      if (answer !== undefined) answered.push({ input, answer });
    answered.splice(0, answered.length - KNOWN_ANSWERS);
    const violations = turns.flatMap((turn) => turn.violations);
    const again = trails(id) && !violations.some(endsConnection);
    return again ? (await takeTurn(this.supervisor, referee, input)).violations : violations;
  }
}
