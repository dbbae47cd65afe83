import type { Choice, Claims, Clause, Phase, Rule } from '@rulewright/spec';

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
  /** Whether it is to get the calls of a clause. By default it gets all. */
  wants?(id: string): boolean;
}

/** What all runs under one referee share. */
export interface Rulebook extends Omit<Claims, 'decide'> {
  phases: readonly Phase[];
  rules: ReadonlyMap<string, Rule>;
  /** The clauses that step in, by the id of their moment. */
  steppingIn: ReadonlyMap<unknown, readonly Clause[]>;
  choices: ReadonlyMap<unknown, Choice>;
  hook: RuleHook | undefined;
}
