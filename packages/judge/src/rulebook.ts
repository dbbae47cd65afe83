import {
  type Choice,
  type Claims,
  type Clause,
  hasRule,
  type Phase,
  type Rule,
  type RuleClause,
} from '@rulewright/spec';

/** One call of a clause's rule. */
export interface RuleCall {
  /** The clause's. */
  id: string;
  /** The edition's version. */
  rule(...args: unknown[]): unknown;
  /** Those that the phase gave. */
  args: readonly unknown[];
  /** The edition's, with those that the engine declared in their place. */
  parameters: unknown;
  /** What the phase does with the result. */
  use: 'decide' | 'apply' | 'within' | 'pick' | 'chance';
}

/** Runs a rule. Most have few arguments, and spreading those takes longer than the rule. */
export function run(rule: Rule, args: readonly unknown[], parameters: unknown): unknown {
  const call = rule as RuleCall['rule'];
  switch (args.length) {
    case 0:
      return call(parameters);
    case 1:
      return call(args[0], parameters);
    case 2:
      return call(args[0], args[1], parameters);
    case 3:
      return call(args[0], args[1], args[2], parameters);
    default:
      return call(...args, parameters);
  }
}

/** Answers in place of the rules, so as to watch them or to make one wrong. */
export interface RuleHook {
  /** Gives what the rule is to give in this call. */
  (call: RuleCall): unknown;
  /** Gives the test that says, before each call of a clause, whether the hook is to get it. By default it gets all. */
  wants?(id: string): () => boolean;
}

/** A clause's rule as one referee runs it. */
interface BoundRule extends Pick<RuleCall, 'id' | 'rule'> {
  isHooked: (() => boolean) | undefined;
}

/** The rules of an edition. Each is looked up once, since a run calls them millions of times. */
export class Rules {
  private readonly byId: ReadonlyMap<string, Rule>;
  private readonly bound = new Map<Clause, BoundRule>();

  constructor(
    clauses: readonly Clause[],
    private readonly hook: RuleHook | undefined,
  ) {
    this.byId = new Map(clauses.filter(hasRule).map(({ id, rule }) => [id, rule]));
  }

  /** A clause that a proposal has removed keeps the rule with which it was written. */
  of(clause: Clause): BoundRule {
    let found = this.bound.get(clause);
    if (!found) {
      const { id, rule } = clause as RuleClause;
      const isHooked = this.hook && (this.hook.wants?.(id) ?? ((): boolean => true));
      found = { id, rule: (this.byId.get(id) ?? rule) as RuleCall['rule'], isHooked };
      this.bound.set(clause, found);
    }
    return found;
  }
}

/** What all runs under one referee share. */
export interface Rulebook extends Omit<Claims, 'decide'> {
  phases: readonly Phase[];
  rules: Rules;
  /** The clauses that step in, by the id of their moment. */
  steppingIn: ReadonlyMap<unknown, readonly Clause[]>;
  choices: ReadonlyMap<unknown, Choice>;
  hook: RuleHook | undefined;
}
