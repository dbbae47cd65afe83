import { groupBy } from '@rulewright/spec';
import type { EnginePool } from '../engines/engine-pool.js';
import type { Failure } from '../files/report.js';

/** Folds each failure that only echoes another into that one. */
export function withoutEchoes(
  failures: readonly Failure[],
  { suite, referee }: Pick<EnginePool, 'suite' | 'referee'>,
  mayFold: (echo: Failure, cause: Failure) => boolean,
): Failure[] {
  const causeOf = (failure: Failure): Failure | undefined => {
    const { id, input } = failure;
    const { echoOf = [] } = suite.edition.clauses.find((clause) => clause.id === id) ?? {};
    const causes = failures.filter((other) => echoOf.includes(other.id) && mayFold(failure, other));
    const involved = causes.length > 0 ? referee.forward(input).exercised : new Set();
    return causes.find((other) => involved.has(other.id));
  };
  const rootOf = (failure: Failure, path: Failure[] = []): Failure => {
    const cause = causeOf(failure);
    // Of failures that echo each other, the one with the smallest scene stands for all.
    if (path.includes(failure))
      return path.reduce((a, b) => (suite.size(b.input) < suite.size(a.input) ? b : a));
    return cause ? rootOf(cause, [...path, failure]) : failure;
  };
  return [...groupBy(failures, (failure) => rootOf(failure))].map(([root, alike]) => {
    const echoes = alike.filter((one) => one !== root).map(({ id }) => id);
    return echoes.length > 0 ? { ...root, echoes } : root;
  });
}
