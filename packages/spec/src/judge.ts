import type { Clause } from './clause.js';
import type { Blame, Mismatch } from './mismatch.js';
import type { Shapes } from './edition.js';
import type { OpenPoint, Taken } from './open-point.js';
import type { Trace } from './trace.js';

/** One step of a script, such as a turn or a tick. */
export interface ScriptStep<T> {
  /** Names it in a report, such as `step 3`. */
  label: string;
  /** Whether the rules make its free choices themselves, although the earlier steps had an answer. */
  alone?: boolean;
  /**
   * Sets up one way through the step. If the step has open points, it is called once for each
   * combination of readings that is tried, and must then copy what `play` changes.
   */
  begin(): T;
  /** Runs the phases, and holds the answer against what they leave. */
  play(begun: T): void;
}

/** A piece of a phase whose open points touch nothing outside it. */
export interface Exploration<T> {
  /** Works out one outcome. It must change nothing and cite nothing. */
  work(): T;
  /** How many things in the engine's answer contradict an outcome. */
  misfit(outcome: T): number;
  /** Is equal for outcomes with the same effect. */
  key(outcome: T): string;
}

/** The trace, as the code that reads and compares answers gets it. Rules never get this. */
export interface Judge<S extends Shapes = Shapes> extends Trace<S['parameters'], S['declared']> {
  /** The engine's answer. It is absent when the rules run without an engine. */
  readonly answer: S['answer'] | undefined;
  /** What the phases work on. */
  readonly state: S['state'];
  /** The wrong values so far. */
  readonly findings: readonly (Mismatch & Blame)[];
  /** Whether nothing is wrong so far, and nothing has ended the script. */
  readonly sound: boolean;
  /** The open points met so far whose other readings a run can be asked to take. */
  readonly choices: readonly Taken[];
  /**
   * Runs each of the edition's phases once.
   * @param after - gets the id of each phase that has run, to check an answer before the next
   */
  runPhases(after?: (phase: string) => void): void;
  /**
   * Plays one step of a script, with readings that explain the answer if there are any, and else
   * with those that come closest. Returns what `begin` made for that way through it.
   */
  step<T>(step: ScriptStep<T>): T;
  /**
   * For live play, which has no answer: gives the ids of the clauses that have decided something, and
   * then forgets all that was cited or found, so that the run goes on in flat memory.
   */
  recap(): Set<string>;
  /** Takes one of some options. The others are tried if this one does not explain the answer. */
  tryEach<T>(options: readonly T[]): T;
  /** Keeps only the outcomes that fit best, so that independent pieces do not multiply the search. */
  explore<T>(exploration: Exploration<T>): T;
  /**
   * Works out a piece under every combination of readings, and takes none of them. The first
   * outcome is the reference's, and each comes with the readings in which it departs from that.
   */
  outcomes<T>(work: () => T): { outcome: T; departures: Taken[] }[];
  /** Records a reading that the answer shows. */
  observe(taken: Taken): void;
  /** Records a wrong value. It is charged to its latest citation, or else to `otherwise`. */
  differ(mismatch: Mismatch, otherwise: Clause<S['parameters']>, blame?: Blame): void;
  /** Cites a clause for a value, and records a mismatch if the engine has another. */
  expect(
    clause: Clause<S['parameters']>,
    subject: string,
    field: string,
    expected: unknown,
    actual: unknown,
  ): void;
  /** As {@link Judge.differ}, and ends the script. */
  halt(mismatch: Mismatch, otherwise: Clause<S['parameters']>, blame?: Blame): never;
  /** Charges this very clause with a wrong value, and ends the script. */
  fail(clause: Clause<S['parameters']>, mismatch: Mismatch): never;
}

/** How a choice is read from an answer. {@link freeChoice} and {@link shownReading} make these. */
export interface Choice<S extends Shapes = Shapes> {
  /** The function that was given to {@link Trace.free}, or the id of an open point. */
  of: unknown;
  /** Takes the engine's choice from its answer. */
  read(judge: Judge<S>, ...args: unknown[]): unknown;
  /** Holds a choice against the clauses that limit it. */
  check?(judge: Judge<S>, ...args: unknown[]): void;
}

/**
 * Says how a value that {@link Trace.free} leaves to the engine is read from its answer.
 * @param how - `read` gives the value. `check` holds it against the clauses that say what is
 * allowed. It also gets the value of `pick`, so that those clauses count as exercised without an engine.
 */
export function freeChoice<S extends Shapes, Args extends unknown[], Value>(
  pick: (...args: Args) => Value,
  how: {
    read(judge: Judge<S>, ...args: Args): NoInfer<Value>;
    check?(judge: Judge<S>, value: NoInfer<Value>, ...args: Args): void;
  },
): Choice<S> {
  return { of: pick, ...how } as Choice<S>;
}

/**
 * Says how an answer shows its reading of an open point, so that the others need not be tried.
 * @param read - gives nothing if the answer does not show it. The first reading is then taken.
 */
export function shownReading<S extends Shapes, Reading extends string>(
  point: OpenPoint<never, Reading>,
  read: (judge: Judge<S>, subject: string) => NoInfer<Reading> | undefined,
): Choice<S> {
  return { of: point.id, read };
}
