import type { Moment } from './trace.js';

/** One value of one object, such as a Core's `hp`. */
export interface Fact {
  /** An id from the input, or a word such as `world`. */
  subject: string;
  /** The name under which phases cite it. */
  field: string;
  /** Any JSON value. */
  value: unknown;
  /** Whether it counts only if both outputs have this fact, as the place of a piece that may be out. */
  conditional?: boolean;
  /** For a number: by how much another may differ from it, and still be the same. */
  tolerance?: number;
}

/** One value that differs from what is allowed. */
export interface Mismatch {
  /** An id from the input, or a word such as `world`. */
  subject: string;
  /** The name of the value. */
  field: string;
  /** What the rules give. It is left out if they give nothing there. */
  expected?: unknown;
  /** What the engine gave. It is left out if it gave nothing there. */
  actual?: unknown;
}

/**
 * How a mismatch relates to the others in one answer.
 *
 * - `spreads`: the state went wrong, so later mismatches may be mere consequences.
 * - `local`: it may be a consequence of an earlier one, and has none itself.
 * - `apart`: it is neither cause nor consequence, such as a malformed id.
 */
export type Reach = 'spreads' | 'local' | 'apart';

/** How to find the clause that a mismatch is charged to. */
export interface Blame {
  /**
   * How it relates to other mismatches.
   * @defaultValue `'spreads'`
   */
  reach?: Reach;
  /**
   * The citations to look for, as `[subject, field]`.
   * @defaultValue The mismatch's own subject and field
   */
  decidedBy?: readonly (readonly [string, string])[];
  /** Whether it came before all that was cited everywhere, which then cannot be its cause. */
  direct?: boolean;
  /**
   * When it was decided, for a value that no citation names.
   * @defaultValue The end of the run
   */
  at?: Moment;
}

/** A clause that may be at fault. */
export interface Suspect {
  /** The clause's id. */
  id: string;
  /** Whether it decided a wrong value. One that did not is only a last resort. */
  decided: boolean;
}

/** A wrong value, and the clauses that may be at fault for it. */
export interface Charge {
  /** The wrong value. */
  mismatch: Mismatch;
  /** The likeliest first. */
  suspects: Suspect[];
}

/** The mismatches of one answer that are charged to one clause or law. */
export interface Violation {
  /** The id of the clause or law. */
  id: string;
  /** Every clause that may be at fault, this one first. Shrinking shows which really is. */
  suspects: Suspect[];
  /** That of its first mismatch. */
  reach: Reach;
  /** The index of the phase that went wrong. */
  phase: number;
  /** The wrong values, without those that only follow from others. */
  mismatches: Mismatch[];
  /** Each wrong value by itself, those that only follow from others included. */
  charges?: Charge[];
}
