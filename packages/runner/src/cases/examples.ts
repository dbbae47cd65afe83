import { referee } from '@rulewright/judge';
import {
  basesOf,
  copyOf,
  type Edition,
  type Example,
  inForce,
  type Referee,
} from '@rulewright/spec';
import { examine } from './examine.js';
import { featuresOf } from '../engines/negotiate.js';
import { schemaProblem } from '../files/validate.js';

const refereeOf = (edition: Edition): Referee => referee(edition, featuresOf(edition), {});

/**
 * An edition's examples, each true of it. A proposal inherits some that it cannot reach, which are
 * left out, and some that end otherwise, which get their new outcome.
 */
export function examplesOf(edition: Edition): Example[] {
  const own = refereeOf(edition);
  const bases = basesOf(edition).map(refereeOf);
  return inForce(edition.examples, edition.parameters).flatMap((example) => {
    const author = bases.findLast((base) => base.edition.examples.includes(example));
    if (!author) return [example];
    const { input } = example;
    // One that a switch of the proposal brings into force was written for the base with that switch.
    const { parameters } = author.edition;
    const switches = Object.entries(edition.parameters as object).filter(
      ([, value]) => typeof value === 'boolean',
    );
    const written =
      example.when?.(parameters) === false
        ? refereeOf({
            ...author.edition,
            parameters: { ...(parameters as object), ...Object.fromEntries(switches) },
          })
        : author;
    if (schemaProblem(edition.schemas.input, input) ?? edition.objection(input, own)) return [];
    const result = copyOf(written.forward(input).output);
    const mismatches = examine(own, input, { kind: 'result', result }).violations.flatMap(
      (one) => one.mismatches,
    );
    if (mismatches.length === 0) return [example];
    const outcome = mismatches.map(({ subject, field, expected }) => ({
      subject,
      field,
      value: expected,
    }));
    return [
      { ...example, title: `A scene that ends otherwise than in ${author.edition.id}`, outcome },
    ];
  });
}
