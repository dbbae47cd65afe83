import type { ClaimsOf, Edition, Shapes } from './edition.js';
import type { Judge } from './judge.js';
import type { Violation } from './mismatch.js';
import type { Taken } from './open-point.js';
import type { Moment } from './trace.js';

/** Records that a clause decided some fields of an object. */
export interface Citation extends Moment {
  /** The clause's id. */
  id: string;
  /** It is absent for a clause that was cited everywhere. */
  subject: string | undefined;
  /** Without any, the clause only counts as exercised. */
  fields: readonly string[];
  /** Whether the clause did it with a verb. */
  isDeed?: boolean;
}

/** What the clauses say about one answer. */
export interface Judgement {
  /** Why no verdict was reached. The lists are then empty. */
  unjudged?: string;
  /** There are none if the answer is right. */
  violations: Violation[];
  /** The ids of the clauses that decided something. */
  exercised: ReadonlySet<string>;
  /** The readings that explain the answer. */
  readings: Taken[];
}

/** A run of the rules without an engine, with the first reading of each open point. */
export interface Forward<Output> {
  /** A right answer. */
  output: Output;
  /** The ids of the clauses that decided something. */
  exercised: ReadonlySet<string>;
  /** The open points met whose other readings a run can be asked to take. */
  choices: Taken[];
  /** The other open points met. */
  freedoms: Taken[];
  /** What each clause decided, in order. */
  citations: readonly Citation[];
}

/** An edition, bound to one engine's claims. Inputs and answers must have passed their schemas. */
export interface Referee<S extends Shapes = Shapes> extends ClaimsOf<S> {
  /** The rules that it judges by. */
  edition: Edition<S>;
  /** An answer conforms if some allowed readings explain all of it. */
  judge(input: S['input'], answer: S['answer']): Judgement;
  /**
   * Runs the rules without an engine.
   * @param preferred - a reading to take in place of the first
   */
  forward(input: S['input'], preferred?: Taken): Forward<S['output']>;
  /** Runs the rules, with the free choices of an answer if there is one, and gives the ended run. */
  follow(input: S['input'], answer?: S['answer']): Judge<S>;
}
