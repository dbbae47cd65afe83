import type { Claims, Scoped } from './scope.js';

/** One sentence of the rules. */
export interface Clause<P = unknown> extends Scoped<P> {
  /** Stable for ever, and hierarchical: `combat.shield-first`. */
  id: string;
  /**
   * A few words that a player would understand, such as `Shield before HP`.
   * @defaultValue The last part of the id
   */
  title?: string;
  /** The sentence, with an edition's numbers in it. */
  text(parameters: P): string;
  /**
   * `ruling` marks a clause that is ours, because the source is silent. An engine can except it.
   * @defaultValue `'source'`
   */
  origin?: 'source' | 'ruling';
  /**
   * The ids of clauses whose faults also show as failures of this one. When one of them fails too,
   * the two are reported as one failure, unless either has an explanation.
   */
  echoOf?: readonly string[];
  /**
   * For a clause whose situation comes about only through an engine's own choices: that situation,
   * such as `a tether is stretched beyond its limit`. The mistakes that its author wrote count as
   * noticed only in the engine's own answers, so an engine that never gets there is not certified.
   */
  occasion?: string;
}

/**
 * A pure function that decides something. It gets the arguments that a phase gives, and after them
 * the parameters. A rule that needs no arguments is a declaration, such as a list of allowed fields.
 */
export type Rule = (...args: never[]) => unknown;

/**
 * A clause that holds its decision. Phases call it through {@link Trace.decide}, so a proposal that
 * replaces it changes what happens.
 */
export interface RuleClause<P = unknown, R extends Rule = Rule> extends Clause<P> {
  /** The decision. */
  rule: R;
  /**
   * Wrong versions of the rule, each named by what it does, such as `takes damage off HP first`.
   * They add to those that `rulewright check` derives, and replace a derived one of the same name.
   */
  mistakes?: Readonly<Record<string, NoInfer<(...args: Parameters<R>) => ReturnType<R>>>>;
  /**
   * The mistakes that give only answers which the rules allow, as one within a tolerance does. Each
   * is given by its name, with the reason. No case has to notice them, and `check` fails if one does.
   */
  legal?(claims: Claims<P>): Readonly<Record<string, string>>;
  /**
   * For a condition of an {@link Attempt}: whether it had a say although it did not refuse, as a
   * range has at its limit. It is then a suspect if the outcome is wrong.
   */
  matters?: (...args: Parameters<NoInfer<R>>) => boolean;
  /**
   * For {@link Trace.pick}: whether the picked value stands in the answer's field, as it is or as an
   * item of a list. It is then read from there. Otherwise the judge tries each allowed value.
   */
  showsPick?: boolean;
}

/** The arguments that a phase gives to a rule: all but the parameters, which the trace adds. */
export type ArgumentsOf<R extends Rule, P> =
  Required<Parameters<R>> extends [...infer Given, infer Last]
    ? [P, Last] extends [Last, P]
      ? Given
      : Required<Parameters<R>>
    : [];

/** Whether a clause holds its decision. One that does not is decided by the phases that cite it. */
export function hasRule<P>(clause: Clause<P>): clause is RuleClause<P> {
  return 'rule' in clause;
}
