import type { Clause, OpenPoint } from '@rulewright/spec';
import type { ReceiptError } from '../../messages/index.js';
import type { ArenaParameters } from '../../parameters.js';

/** One thing that is wrong with a plan. */
export interface Flaw {
  clause: Clause<ArenaParameters>;
  /** `plan`, `tick`, `core`, or a key of `unit_actions`. */
  part: string;
  /** The errors that fit it, the most natural first. */
  errors: readonly ReceiptError[];
  /** What an `INVALID_COMMAND` says of it. */
  reason?: string;
  /** The open point under which an engine may let it pass, or reject it in any words. */
  open?: OpenPoint<ArenaParameters, 'accepted' | 'rejected'>;
}

export const AS_JSON = ['INVALID_JSON'] as const;
export const AS_COMMAND = ['INVALID_COMMAND'] as const;
export const AS_EITHER = ['INVALID_JSON', 'INVALID_COMMAND'] as const;
export const AS_ANY = ['INVALID_JSON', 'INVALID_COMMAND', 'TICK_MISMATCH'] as const;
