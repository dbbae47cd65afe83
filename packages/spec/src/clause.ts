import type { Scoped } from './scope.js';

/** One normative sentence, and the code that enforces it. */
export interface Clause<P = unknown> extends Scoped<P> {
  /** Stable for ever, and hierarchical: `combat.shield-first`. */
  id: string;
  /** The sentence, with an edition's numbers in it. */
  text(parameters: P): string;
  /**
   * `ruling` marks a clause that is ours, because the source is silent.
   * @defaultValue `'source'`
   */
  origin?: 'source' | 'ruling';
  /**
   * The ids of clauses whose faults also show as failures of this one. When one of them fails too,
   * and decides something in this one's smallest scene, the two are reported as one failure.
   */
  echoOf?: readonly string[];
}

/**
 * A clause whose decision is a function of its own. Phases call it through {@link Claims.rule},
 * so an overlay that replaces the clause changes what happens.
 */
export interface RuleClause<P, Rule> extends Clause<P> {
  rule: Rule;
}
