import { type Branch, searchBranches } from './branches.js';
import type { Clause } from './clause.js';
import type { Choose, Taken } from './open-point.js';
import type { Claims } from './scope.js';
import type { Exploration, Moment, Trace } from './trace.js';

/** The branches tried within one exploration. */
const EXPLORATION_BUDGET = 2048;

/** That a clause decided some fields of an object. */
export interface Citation extends Moment {
  id: string;
  /** Absent for a clause that was cited everywhere. */
  subject: string | undefined;
  fields: readonly string[];
}

/** The trace of one run of a model along one branch. */
export class RunTrace<P, D> implements Trace<P, D> {
  readonly parameters: P;
  readonly features: ReadonlySet<string>;
  readonly declared: D;
  readonly rule: Claims<P, D>['rule'];
  readonly choose: Choose;
  readonly citations: Citation[] = [];
  readonly observed: Taken[] = [];
  phase = 0;
  abstained: string | undefined;
  /** Whether every exploration saw all of its branches. */
  thorough = true;
  /** The branches that all explorations have tried. */
  explored = 0;

  constructor(
    claims: Claims<P, D>,
    private readonly phases: readonly { run(state: unknown, trace: Trace<P, D>): void }[],
    private readonly inScope: ReadonlySet<string>,
    readonly branch: Branch,
    private readonly judging: boolean,
  ) {
    this.parameters = claims.parameters;
    this.features = claims.features;
    this.declared = claims.declared;
    this.rule = claims.rule;
    this.choose = branch.choose;
  }

  applies({ id }: Clause<P>): boolean {
    return this.inScope.has(id);
  }

  runPhases(state: unknown): void {
    for (const phase of this.phases) phase.run(state, this);
  }

  cite({ id }: Clause<P>, subject: string, ...fields: string[]): void {
    this.citations.push({ id, subject, fields, phase: this.phase, step: this.citations.length });
  }

  citeEverywhere({ id }: Clause<P>): void {
    this.citations.push({ id, subject: undefined, fields: [], ...this.now() });
  }

  explore<T>(exploration: Exploration<T>): T {
    if (!this.judging) return exploration.work(this.choose);
    const best = new Map<string, { outcome: T; taken: Taken[] }>();
    let least = Infinity;
    const complete = searchBranches(EXPLORATION_BUDGET, (branch) => {
      this.explored++;
      const outcome = exploration.work(branch.choose);
      const misfit = exploration.misfit(outcome);
      if (misfit < least) best.clear();
      least = Math.min(least, misfit);
      const key = exploration.key(outcome);
      if (misfit === least && !best.has(key)) best.set(key, { outcome, taken: branch.taken });
      return false;
    });
    this.thorough &&= complete;
    const { outcome, taken } = this.branch.pick([...best.values()]);
    this.observed.push(...taken);
    return outcome;
  }

  observe(taken: Taken): void {
    this.observed.push(taken);
  }

  abstain(reason: string): void {
    this.abstained ??= reason;
  }

  now(): Moment {
    return { phase: this.phase, step: this.citations.length };
  }
}
