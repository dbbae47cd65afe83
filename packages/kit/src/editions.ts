import { overlay, type Overlay, type Shapes, type Suite } from '@rulewright/spec';

/**
 * Makes the suites of one game known to each other, the oldest first. Another edition's version of a
 * rule then counts as a mistake, and a report can say that an engine fits another edition.
 */
export function editions<S extends Shapes>(suites: readonly Suite<S>[]): Suite<S>[] {
  const all: Suite<S>[] = suites.map((suite) => ({ ...suite, family: () => all }));
  return all;
}

/**
 * A suite that has further editions, each with some changes. The command line names one as in `game.ts@name`.
 * @param others - by the part of each id after its `@`
 */
export function withEditions<S extends Shapes>(
  first: Suite<S>,
  others: Readonly<Record<string, Omit<Overlay<S>, 'id'>>>,
): Suite<S> {
  const [game] = first.edition.id.split('@');
  const later = Object.entries(others).map(([name, changes]) => ({
    ...first,
    edition: overlay(first.edition, { ...changes, id: `${game}@${name}` }),
  }));
  return editions([first, ...later])[0] as Suite<S>;
}
