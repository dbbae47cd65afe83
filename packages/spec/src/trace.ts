import type { Clause } from './clause.js';
import type { Choose, Taken } from './open-point.js';
import type { Claims } from './scope.js';

/**
 * As the subject of a citation: the last suspect for that field of any object. It does not count
 * as exercising the clause.
 */
export const ANYONE = '*';

/** A place in a run of the model. */
export interface Moment {
  /** The index of the phase. */
  phase: number;
  /** The number of citations before it. */
  step: number;
}

/** A piece of a phase whose open points touch nothing outside it. See {@link Trace.explore}. */
export interface Exploration<T> {
  /** Works out one outcome. It must change nothing and cite nothing. */
  work(choose: Choose): T;
  /** How many things in the engine's answer contradict an outcome. */
  misfit(outcome: T): number;
  /** Equal for outcomes with the same effect. */
  key(outcome: T): string;
}

/** How a model reaches its edition and says what it decided. */
export interface Trace<P = unknown, D = unknown> extends Claims<P, D> {
  /** Whether the engine is held to a clause: the edition has it, and its needs are met. */
  applies(clause: Clause<P>): boolean;
  /**
   * Records that a clause decided these fields of an object. A wrong value is charged to its latest
   * citation, so cite the general rule first and the special circumstance after it.
   */
  cite(clause: Clause<P>, subject: string, ...fields: string[]): void;
  /** Records that a clause shaped all that follows, which makes it the first suspect for anything. */
  citeEverywhere(clause: Clause<P>): void;
  /** Takes a reading that changes the state. A judge tries each of them. */
  choose: Choose;
  /**
   * Like calling `work` with {@link Trace.choose}, but a judge keeps only the outcomes that fit the
   * answer best, so that independent pieces add to its search and do not multiply it.
   */
  explore<T>(exploration: Exploration<T>): T;
  /** Records a reading that was read straight from the answer. */
  observe(taken: Taken): void;
  /** Gives up on the case, which then counts as unjudged and never as failed. */
  abstain(reason: string): void;
  /** Runs each of the edition's phases once. It is for {@link Model.play}. */
  runPhases(state: unknown): void;
  now(): Moment;
}
