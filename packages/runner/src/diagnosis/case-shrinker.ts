import { type EnginePool, trails } from '../engines/engine-pool.js';
import type { CaseViolation } from '../cases/examine.js';
import type { FailingCase } from './failing-cases.js';
import type { Shrinker } from './distinct-failures.js';
import { play, takeTurn } from '../cases/play.js';
import type { Sized } from '../shards/shard-report.js';
import { shrinkViolation } from './shrink-violation.js';
import { failureKey } from './signature.js';
import { Supervisor } from '../engines/supervisor.js';

/** The inputs that one shrinking may try. */
const BUDGET = 2500;

/** A violation, with the size of its input. */
export interface Shrunk extends Sized {
  violation: CaseViolation;
}

/** Whether a violation ends the connection, so that each input that shows it costs a restart. */
export function endsConnection({ stderr }: Pick<CaseViolation, 'stderr'>): boolean {
  return stderr !== undefined;
}

/** Shrinks failing cases on one copy of the engine, which its owner must close. */
export class CaseShrinker implements Shrinker<FailingCase, Shrunk> {
  private supervisor: Supervisor;

  constructor(
    private readonly pool: EnginePool,
    private readonly onShrink: (id: string) => void,
  ) {
    this.supervisor = new Supervisor(pool);
  }

  isCostly({ violation }: FailingCase): boolean {
    return endsConnection(violation);
  }

  stopped(): boolean {
    return this.pool.interrupted || this.pool.lost !== undefined;
  }

  async shrink(
    failing: FailingCase,
    known: (scene: Shrunk) => boolean,
  ): Promise<Shrunk | undefined> {
    const { violation, origin } = failing;
    const { pool } = this;
    this.onShrink(failing.id);
    if (this.stopped()) return this.measured(violation);
    if (this.supervisor.gaveUp) this.supervisor = new Supervisor(pool);
    const attempt = (input: unknown): Promise<CaseViolation[]> => this.attempt(failing, input);
    const over = (): boolean => this.supervisor.gaveUp || pool.interrupted;
    const again = (await attempt(origin.first.value)).some(
      (one) => failureKey(one) === failureKey(violation),
    );
    if (!again) return over() ? this.measured(violation) : undefined;
    const shrunk = await shrinkViolation(origin.first, violation, {
      arbitrary: origin.arbitrary,
      attempt,
      budget: BUDGET,
      lookahead: endsConnection(violation) ? 1 : 8,
      enough: (one) => over() || known(this.measured(one)),
    });
    return this.measured(shrunk);
  }

  close(): Promise<void> {
    return this.supervisor.close();
  }

  private measured(violation: CaseViolation): Shrunk {
    const { id, signature, input } = violation;
    return { id, signature, size: this.pool.suite.size(input), violation };
  }

  private async attempt({ id, origin }: FailingCase, input: unknown): Promise<CaseViolation[]> {
    const { referee } = this.pool;
    const { turns, lawViolation } = await play(origin, input, this.supervisor, referee);
    if (origin.law) return lawViolation ? [lawViolation] : [];
    const violations = turns.flatMap((turn) => turn.violations);
    const again = trails(id) && !violations.some(endsConnection);
    return again ? (await takeTurn(this.supervisor, referee, input)).violations : violations;
  }
}
