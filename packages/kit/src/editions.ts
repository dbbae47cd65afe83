import type { Shapes, Suite } from '@rulewright/spec';

/**
 * Makes the suites of one game known to each other, the oldest first. Another edition's version of a
 * rule then counts as a mistake, and a report can say that an engine fits another edition.
 */
export function editions<S extends Shapes>(suites: readonly Suite<S>[]): Suite<S>[] {
  const all: Suite<S>[] = suites.map((suite) => ({ ...suite, family: () => all }));
  return all;
}
