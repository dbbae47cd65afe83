import type { Clause, Rule, RuleClause } from './clause.js';
import type { OpenPoint } from './open-point.js';
import type { Scoped } from './scope.js';

/** Collects the clauses and open points of one topic, in the order in which they are written. */
export class Chapter<P> {
  /** For a ruleset's `clauses`. */
  readonly clauses: Clause<P>[] = [];
  /** For a ruleset's `openPoints`. */
  readonly openPoints: OpenPoint<P>[] = [];

  /** @param scope - holds for everything in the chapter, beside each item's own */
  constructor(private readonly scope: Scoped<P> = {}) {}

  /** Adds a clause that holds its decision. */
  clause<R extends Rule>(clause: RuleClause<P, R>): RuleClause<P, R>;
  /** Adds a clause that is decided by the phases that cite it. */
  clause(clause: Clause<P>): Clause<P>;
  clause(clause: Clause<P>): Clause<P> {
    const scoped = this.within(clause);
    this.clauses.push(scoped);
    return scoped;
  }

  /** Adds a point that the source leaves open. */
  openPoint<Reading extends string>(point: OpenPoint<P, Reading>): OpenPoint<P, Reading> {
    const scoped = this.within(point);
    this.openPoints.push(scoped);
    return scoped;
  }

  private within<T extends Scoped<P>>(item: T): T {
    return {
      ...item,
      needs: [...(this.scope.needs ?? []), ...(item.needs ?? [])],
      when: (parameters: P) => [this.scope, item].every((one) => one.when?.(parameters) ?? true),
      assumes: [...(this.scope.assumes ?? []), ...(item.assumes ?? [])],
      claimed: (...args: Parameters<Required<Scoped<P>>['claimed']>) =>
        [this.scope, item].every((one) => one.claimed?.(...args) ?? true),
    };
  }
}

/** Picks the clauses, by name, out of all that the files of some chapters export. */
export function clausesIn<All extends object>(
  all: All,
): { [Name in keyof All as All[Name] extends { rule: Rule } ? Name : never]: All[Name] } {
  const clauses = Object.entries(all).filter(([, value]) => Object.hasOwn(value as object, 'rule'));
  return Object.fromEntries(clauses) as never;
}
