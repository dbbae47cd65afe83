import {
  built,
  type CaseSource,
  copyOf,
  type Dice,
  type Referee,
  type Shapes,
  valuesOf,
  withOnly,
} from '@rulewright/spec';
import { fewerFields, fewerItems, lowerTogether, plainerValues } from './by-shape.js';
import { isInScope } from './simpler.js';

/** The inputs that are built for one case, if the rules object to them. */
const MOST_TRIES = 1000;

/**
 * Makes the `inputs` of a generator or a law from a function that builds one input. They shrink by the
 * shape of the input, as far as the ruleset's `objection` allows. One that it objects to is built again,
 * and the fields of features that are not under test are left out.
 */
export function inputsFrom<S extends Shapes>(
  build: (
    dice: Dice,
    parameters: S['parameters'] & S['declared'],
    referee: Referee<S>,
  ) => S['input'],
): CaseSource<S>['inputs'] {
  return (referee) => {
    const { edition, features } = referee;
    const schema = edition.schemas.input;
    const values = valuesOf(referee) as S['parameters'] & S['declared'];
    const valid = (dice: Dice): S['input'] => {
      for (let tries = 1; ; tries++) {
        const input = copyOf(withOnly(features, schema, build(dice, values, referee), true));
        if (isInScope(input, referee)) return input;
        if (tries < MOST_TRIES) continue;
        const why =
          edition.objection(input, referee) ?? 'It uses a feature that is not under test.';
        throw new Error(
          `A generator built ${MOST_TRIES} inputs in a row that cannot be used. The last: ${why}`,
        );
      }
    };
    return built(valid, function* (input) {
      for (const stage of [fewerItems, fewerFields, lowerTogether, plainerValues]) {
        for (const version of stage(schema, input))
          if (isInScope(version, referee)) yield copyOf(version);
      }
    });
  };
}
