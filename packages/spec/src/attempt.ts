import type { ArgumentsOf, Clause, RuleClause } from './clause.js';
import type { Trace } from './trace.js';

/** The conditions of one action. It passes unless one of them refuses it, and it knows which decided. */
export class Attempt<P> {
  /** The clauses that refuse it. */
  readonly refusals: Clause<P>[] = [];
  /** The clauses that had a say in allowing it, the most particular last. */
  readonly grounds: Clause<P>[] = [];

  /** @param general - the clause by which such an action goes through, if nothing refuses it */
  constructor(
    private readonly trace: Trace<P>,
    general?: Clause<P>,
  ) {
    if (general) this.allow(general);
  }

  /** Whether no condition so far has refused it. */
  get passes(): boolean {
    return this.refusals.length === 0;
  }

  /** The action is refused unless the rule says yes. Returns whether it does. */
  require<R extends (...args: never[]) => boolean>(
    clause: RuleClause<P, R>,
    ...args: ArgumentsOf<R, P>
  ): boolean {
    return this.note(clause, this.trace.decide(clause, ...args), args);
  }

  /** The action is refused if the rule says yes. Returns whether it says no. */
  forbid<R extends (...args: never[]) => boolean>(
    clause: RuleClause<P, R>,
    ...args: ArgumentsOf<R, P>
  ): boolean {
    return this.note(clause, !this.trace.decide(clause, ...args), args);
  }

  /** Names a clause that refuses the action, when a phase has run its rule for another end too. */
  refuse(clause: Clause<P>): void {
    if (!this.refusals.includes(clause)) this.refusals.push(clause);
  }

  /** Names a clause by which the action goes through. */
  allow(clause: Clause<P>): void {
    if (!this.grounds.includes(clause)) this.grounds.push(clause);
  }

  /** Cites the clauses that decided it. Of two reasons to refuse, neither decides anything. */
  cite(subject: string, ...fields: readonly string[]): void {
    if (this.refusals.length > 1) return;
    for (const clause of this.passes ? this.grounds : this.refusals) {
      this.trace.cite(clause, subject, ...fields);
    }
  }

  private note(clause: Clause<P>, met: boolean, args: readonly unknown[]): boolean {
    const { matters } = clause as { matters?: (...all: unknown[]) => boolean };
    if (!met) this.refuse(clause);
    if (met && matters?.(...args, this.trace.parameters)) this.allow(clause);
    return met;
  }
}
