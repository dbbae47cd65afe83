import * as clauses from './clauses.js';

/** Every clause, by name. A proposal can replace the `rule` of any of them. */
export const rules = { ...clauses };
