import type { Cases } from '../cases/cases.js';
import type { CaseViolation } from '../cases/examine.js';
import type { EnginePool } from '../engines/engine-pool.js';
import type { Supervisor } from '../engines/supervisor.js';
import type { RunOptions } from '../run-options.js';
import { wantedBy } from '../verdict/patterns.js';
import { CaseShrinker } from './case-shrinker.js';
import type { FailingCase } from './failing-cases.js';
import { failureOf } from './failure.js';
import { failureKey } from './signature.js';

/** The failures that are shrunk while the cases wait. Later ones are only named. */
const MOST_SCENES = 3;

/** Shows failures while a run goes on, in the order of their cases. Only the report of a run that is cut short rests on them. */
export class Previews {
  /** The shrunk scenes that have been shown. */
  readonly shown: CaseViolation[] = [];
  private waiting: FailingCase[] = [];
  private readonly told = new Set<string>();
  private readonly shrinkers: CaseShrinker[] = [];

  constructor(
    private readonly pool: EnginePool,
    private readonly cases: Cases,
    private readonly options: Pick<RunOptions, 'onNews' | 'onProgress' | 'only' | 'bail'>,
  ) {}

  offer(failing: FailingCase): void {
    if (this.options.onNews && this.isNew(failing)) this.waiting.push(failing);
  }

  /** Whether {@link Previews.show} would have anything to do. */
  isDue(before: number): boolean {
    return this.waiting.some(({ index }) => index < before);
  }

  /** Tells of the new failures in the cases before a number, which have all been played. */
  async show(before: number, supervisor: Supervisor): Promise<void> {
    const due = this.waiting
      .filter(({ index }) => index < before)
      .sort((a, b) => a.index - b.index);
    this.waiting = this.waiting.filter(({ index }) => index >= before);
    for (const failing of due) if (this.isNew(failing)) await this.tell(failing, supervisor);
  }

  /** A case is taken for a known bug if that may have caused it. */
  private isNew(failing: FailingCase): boolean {
    const explains = (shrinker: CaseShrinker): boolean =>
      [...shrinker.confirmed.keys()].some((one) => shrinker.explains(one, failing));
    return (
      wantedBy(this.options.only)(failing.id) &&
      ![failureKey(failing), ...failing.suspects.filter((id) => id !== failing.id)].some((one) =>
        this.told.has(one),
      ) &&
      !this.shrinkers.some(explains)
    );
  }

  private async tell(failing: FailingCase, supervisor: Supervisor): Promise<void> {
    const { pool, options } = this;
    const { id } = failing;
    this.told.add(failureKey(failing));
    options.onNews?.({ kind: 'found', id });
    // Shrinking these would break down, or change, the copy of the engine that the cases go on with.
    const disturbs = id.startsWith('protocol.') || id === pool.suite.determinism.id;
    if (disturbs || options.bail || this.shrinkers.length >= MOST_SCENES) return;
    const onShrink = (id: string, tried: number): void =>
      options.onProgress?.({ stage: 'shrinking', id, tried });
    const shrinker = new CaseShrinker(pool, this.cases, onShrink, supervisor);
    this.shrinkers.push(shrinker);
    const scene = await shrinker.shrink(failing, (one) => one.id !== id && this.told.has(one.id));
    if (!scene || (scene.id !== id && this.told.has(scene.id))) return;
    this.told.add(scene.id);
    this.shown.push(scene.violation);
    options.onNews?.({
      kind: 'shrunk',
      failure: failureOf(scene.violation, pool.suite, pool.referee),
    });
  }
}
