import { referee } from '@rulewright/judge';
import { featuresOf } from '@rulewright/runner';
import { type Edition, type Referee, type Shapes, shareCode } from '@rulewright/spec';

/**
 * The spec's own model of some rules, unless the reference engine can play them.
 * @param bundled - an edition that the engine plays
 * @param without - the features that the server sees to itself
 */
export function modelOf<S extends Shapes>(
  edition: Edition<S>,
  bundled: Edition<S>,
  without: readonly string[] = [],
): Referee<S> | undefined {
  if (shareCode(bundled, edition)) return undefined;
  return referee(
    edition,
    featuresOf(edition).filter((one) => !without.includes(one)),
    {},
  );
}
