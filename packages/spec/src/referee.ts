import type { Dice } from './dice.js';
import type { ClaimsOf, Edition, Shapes } from './edition.js';
import type { Judge } from './judge.js';
import type { Violation } from './mismatch.js';
import type { Taken } from './open-point.js';
import type { Moment, Span } from './trace.js';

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

/** One time that a clause left something to chance. Its bounds are those of the chance. */
export interface Draw extends Span {
  /** The clause's id. */
  clause: string;
  /** What it decided for. */
  subject: string;
  /** The field that it decided. */
  field: string;
  /** Whether the thing happened. */
  happened: boolean;
}

/** One way in which the chances of a case, or of one step, explain an answer. */
export interface Roll {
  /** Is equal for ways that take the same readings and picks. */
  choices: string;
  /** In order. */
  draws: readonly Draw[];
}

/** What the clauses say about one answer. */
export interface Judgement {
  /** Why no verdict was reached. The lists are then empty. */
  unjudged?: string;
  /** There are none if the answer is right. */
  violations: Violation[];
  /** The local mismatches that are left out of those, since a wrong state may have caused them. */
  hidden?: Violation[];
  /** The ids of the clauses that decided something. */
  exercised: ReadonlySet<string>;
  /** The readings that explain the answer. */
  readings: Taken[];
  /** For the case, or for each of its steps, that met a chance: all the ways that explain a right answer. */
  rolls?: (readonly Roll[])[];
  /** For a wrong answer that is compared by its facts: the right one that comes closest. */
  closest?: unknown;
  /** If a chance or a pick has a say in what is wrong: how the chances fall in that closest one. */
  assumed?: readonly Draw[];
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
  /** The chances met. */
  draws: readonly Draw[];
  /** Whether a chance or a free pick could have gone another way. */
  isLucky: boolean;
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
   * @param dice - roll its chances and picks. Without them, those depend on the input alone
   */
  forward(input: S['input'], preferred?: Taken, dice?: Dice): Forward<S['output']>;
  /** Runs the rules, with the free choices of an answer if there is one, and gives the ended run. */
  follow(input: S['input'], answer?: S['answer'], dice?: Dice): Judge<S>;
}
