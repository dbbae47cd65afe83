import { copyOf, type Referee, type Shapes } from '@rulewright/spec';

/** What a game's shrinker knows about its inputs. */
export interface Simplifying<S extends Shapes> {
  /** Each stage gives changed versions of an input, the boldest first. They need not be valid. */
  stages: readonly ((input: S['input'], referee: Referee<S>) => Iterable<S['input']>)[];
  /** A version is kept only if this is lower for it, so that shrinking ends. */
  size(input: S['input']): number;
  /** Whether a version may be sent to an engine with these claims. */
  isValid(input: S['input'], referee: Referee<S>): boolean;
}

/** Makes the function that `built` needs for shrinking: it gives the valid, smaller versions of an input. */
export function simplifier<S extends Shapes>({
  stages,
  size,
  isValid,
}: Simplifying<S>): (input: S['input'], referee: Referee<S>) => Iterable<S['input']> {
  return function* (input, referee) {
    const before = size(input);
    for (const stage of stages) {
      for (const version of stage(input, referee)) {
        if (size(version) < before && isValid(version, referee)) yield copyOf(version);
      }
    }
  };
}

/** Whether the rules speak of an input, and it uses only the features that are under test. */
export function isInScope<S extends Shapes>(input: S['input'], referee: Referee<S>): boolean {
  const { edition, features, parameters } = referee;
  return (
    edition.objection(input, referee) === undefined &&
    edition.uses(input, parameters).every((one) => features.has(one))
  );
}
