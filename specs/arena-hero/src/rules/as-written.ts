import type { Rule } from '@rulewright/spec';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaRules } from '../shapes.js';

/** The rules as they are written here, for code that has the parameters and no referee. */
export function asWritten(parameters: ArenaParameters): ArenaRules {
  const decide = ({ rule }: { rule: Rule }, ...args: unknown[]): unknown =>
    (rule as (...all: unknown[]) => unknown)(...args, parameters);
  return { parameters, decide: decide as ArenaRules['decide'] };
}
