import type { Moment } from './trace.js';

/** One value of one object, such as a Core's `hp`. */
export interface Fact {
  /** An id from the input, or a word such as `world`. */
  subject: string;
  field: string;
  value: unknown;
}

/** A value that is not what the rules give. An absent value is left out. */
export interface Mismatch {
  subject: string;
  field: string;
  expected?: unknown;
  actual?: unknown;
}

/**
 * How a difference relates to the others in one answer.
 *
 * - `spreads`: the state went wrong, so later differences may be mere consequences.
 * - `local`: may be a consequence of an earlier one, and has none itself.
 * - `apart`: neither cause nor consequence, such as a malformed id.
 */
export type Reach = 'spreads' | 'local' | 'apart';

/** A mismatch, with what is needed to find the clause at fault. */
export interface Difference extends Mismatch {
  reach: Reach;
  /**
   * The citations to look for, as `[subject, field]`.
   * @defaultValue the difference's own subject and field
   */
  decidedBy?: readonly (readonly [string, string])[];
  /** Whether it came before all that was cited everywhere, which then cannot be its cause. */
  direct?: boolean;
  /** The id of the clause that is charged when no citation is found. */
  otherwise: string;
  /**
   * When `otherwise` decided it.
   * @defaultValue the end of the run
   */
  at?: Moment;
}

/** A wrong value, and the clauses that had a hand in it, as in {@link Violation.suspects}. */
export interface Charge {
  mismatch: Mismatch;
  suspects: string[];
}

/** A broken clause. */
export interface Violation {
  id: string;
  /**
   * Every clause that had a hand in the wrong values, this one first. Shrinking shows which is
   * really at fault. A `?` follows the id of one that did not decide them, and is only a last resort.
   */
  suspects: string[];
  reach: Reach;
  phase: number;
  mismatches: Mismatch[];
  /** Each wrong value by itself, those that only follow from others included. */
  charges?: Charge[];
}
