import type { ArgumentsOf, Clause, RuleClause } from './clause.js';
import type { Adjustment, Interlude } from './moments.js';
import type { OpenPoint } from './open-point.js';
import type { Claims } from './scope.js';

/**
 * As the subject of a citation, it makes a clause the last resort for that field of any object.
 * It does not count as exercising the clause.
 */
export const ANYONE = '*';

/** A place in a run of the rules. */
export interface Moment {
  /** The index of the phase. */
  phase: number;
  /** The number of citations before it. */
  step: number;
}

/** The values that a number may rightly have. */
export interface Span {
  /** The lowest, which is allowed. */
  readonly least: number;
  /** The highest, which is allowed. */
  readonly most: number;
}

/**
 * How phases reach the edition's rules, and say what those decided. It gives no way to an engine's
 * answer. Its `parameters` are the edition's, with those that the engine declared in their place.
 */
export interface Trace<P = unknown, D = unknown> extends Claims<P, D> {
  /** Runs a rule that gives new values for some fields of an object, writes them, and cites them. */
  apply<R extends (...args: never[]) => object>(
    clause: RuleClause<P, R>,
    ...args: ArgumentsOf<R, P> & { 0: { id: string } }
  ): void;
  /**
   * Runs a rule that gives a bound in place of a value. An engine may be anywhere within it.
   * @param own - the value that the rules take when they run without an engine. If it is outside
   * the bound, as it may be under a proposal, they take the nearest value within it.
   */
  within<R extends (...args: never[]) => Span>(
    clause: RuleClause<P, R>,
    own: number,
    ...args: ArgumentsOf<R, P>
  ): Span;
  /**
   * Takes one reading of a point that the source leaves open. An answer is right if any readings
   * explain it. The same point and subject get the same reading within one run, or one step.
   */
  choose<Reading extends string>(point: OpenPoint<never, Reading>, subject: string): Reading;
  /**
   * Runs a rule that gives the allowed values, lets the engine pick one, and cites the field that
   * this decides. It gives nothing if there are none.
   */
  pick<R extends (...args: never[]) => readonly unknown[]>(
    clause: RuleClause<P, R>,
    subject: string,
    field: string,
    ...args: ArgumentsOf<R, P>
  ): ReturnType<R>[number] | undefined;
  /**
   * Runs a rule that gives a chance from 0 to 1, or the bounds of one, says whether the thing happens,
   * and cites the field that this decides. Either is right in one case. How often it happens is tested over the run.
   */
  chance<R extends (...args: never[]) => number | Span>(
    clause: RuleClause<P, R>,
    subject: string,
    field: string,
    ...args: ArgumentsOf<R, P>
  ): boolean;
  /**
   * Leaves a value to the engine that no list can hold, such as a new id or an AI's route. The ruleset's `choices` say how
   * it is read from an answer, and which clauses it is held to.
   * @param pick - gives the value when the rules run without an engine
   */
  free<Args extends unknown[], Value>(pick: (...args: Args) => Value, ...args: Args): Value;
  /**
   * Records that a clause decided these fields of an object. A wrong value is charged to its latest
   * citation, so cite the general rule first and the special circumstance after it.
   */
  cite(clause: Clause<P>, subject: string, ...fields: readonly string[]): void;
  /** Records that a clause shaped all that follows, which makes it the first suspect for anything. */
  citeEverywhere(clause: Clause<P>): void;
  /**
   * Lets the clauses that step in at a moment change a value. One that does is cited for these fields.
   */
  adjust<Value, Context>(
    moment: Adjustment<Value, Context>,
    value: Value,
    context: Context,
    subject: string,
    ...fields: readonly string[]
  ): Value;
  /** Runs the clauses that step in at a moment, each as with {@link Trace.onBehalfOf}. */
  reach<Context>(moment: Interlude<Context>, context: Context): void;
  /** Does some work, and cites a clause for all that is cited in it. */
  onBehalfOf(clause: Clause<P>, work: () => unknown): void;
  /**
   * Begins one of a game's verbs.
   * @param isValid - for each amount that it was given. By default it must be a whole number
   * @throws if an amount is wrong, or the verb is called from a rule, which may be run many times.
   */
  verb(name: string, amounts?: readonly unknown[], isValid?: (amount: unknown) => boolean): void;
  /** Gives up on the case, which then counts as unjudged and never as failed. */
  abstain(reason: string): void;
  /**
   * Ends a script, because the rules say nothing of what comes next. Its earlier steps stay judged.
   * @param exercised - a clause that this step has put to the test all the same
   */
  giveUp(exercised?: Clause<P>): never;
  /** How far the run has come. */
  now(): Moment;
}
