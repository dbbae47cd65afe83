import type { Clause } from '@rulewright/spec';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaTrace } from '../shapes.js';

/**
 * Cites several clauses for the same values.
 * @param clauses - the most particular last. One that had no say is given as `false`.
 * @param values - each is a subject and its fields
 */
export function citeAll(
  trace: ArenaTrace,
  clauses: readonly (Clause<ArenaParameters> | false)[],
  ...values: [subject: string, ...fields: string[]][]
): void {
  for (const clause of clauses) {
    if (clause) for (const value of values) trace.cite(clause, ...value);
  }
}
