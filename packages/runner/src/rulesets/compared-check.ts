// What a ruleset that is compared by its facts must get right, so that no engine pays for it.
import {
  canonical,
  copyOf,
  featuresTagged,
  type Referee,
  same,
  type Suite,
} from '@rulewright/spec';
import { Cases } from '../cases/cases.js';
import { examine } from '../cases/examine.js';
import { applyLaw } from '../cases/play.js';
import { showValue, someOf } from '../diagnosis/words.js';
import { schemaProblem } from '../files/validate.js';
import { unknownName } from '../usage-error.js';

/** The cases of each law that are tried on the rules themselves. */
const LAW_CASES = 25;

export function wrongExample(model: Referee): string | undefined {
  const { edition, parameters } = model;
  for (const { title, input, outcome, when } of edition.examples) {
    if (when?.(parameters) === false) continue;
    const unfit = schemaProblem(edition.schemas.input, input);
    if (unfit) return `The example "${title}" is outside the input schema: ${unfit}.`;
    const facts = edition.facts?.(model.forward(input).output) ?? [];
    for (const { subject, field, value } of outcome) {
      const actual = facts.find((one) => one.subject === subject && one.field === field)?.value;
      if (same(value, actual)) continue;
      return `The example "${title}" has ${showValue(value)} for the ${field} of ${subject}, but the rules give ${showValue(actual)}.`;
    }
  }
  return undefined;
}

/** Names a clause that would count as exercised although nothing that it decides is ever compared. */
export function unheldClause(inputs: readonly unknown[], model: Referee): string | undefined {
  const { objection, facts, comparedByShape } = model.edition;
  // Its author has not chosen the subjects that follow from a shape, and may well mistake them.
  const nameOf = ({ subject, field }: { subject?: string; field: string }): string =>
    comparedByShape ? `the ${field} of "${subject}"` : field;
  const compared = new Map<string, string>();
  const cited = new Map<string, Map<string, string>>();
  for (const input of inputs.filter((one) => !objection(one, model))) {
    const { output, citations } = model.forward(input);
    for (const fact of facts?.(output) ?? []) compared.set(nameOf(fact), fact.field);
    for (const { id, subject, fields } of citations) {
      for (const field of fields)
        cited.set(id, (cited.get(id) ?? new Map()).set(nameOf({ subject, field }), field));
    }
  }
  const isHeld = ([name, field]: [string, string]): boolean =>
    compared.has(name) || (name.endsWith('"*"') && [...compared.values()].includes(field));
  const [id, own = new Map()] = [...cited].find(([, all]) => ![...all].some(isHeld)) ?? [];
  if (!id) return undefined;
  const names = someOf([...own.keys()], 3);
  if (!comparedByShape)
    return `${id} is cited for ${names}, which \`facts\` never gives, so no engine would be held to it.`;
  const onePerField = new Map([...compared].map(([name, field]) => [field, name]));
  return `${id} is cited for ${names}, which no output has, so it would never be charged. An output has ${someOf([...onePerField.values()], 12)}.`;
}

export function unknownTag({ edition }: Referee): string | undefined {
  const known = edition.features.map(({ id }) => id);
  const unknown = [edition.schemas.input, edition.schemas.output]
    .flatMap(featuresTagged)
    .find((one) => !known.includes(one));
  return unknown && `In a @feature tag: ${unknownName('feature', unknown, known).message}`;
}

/** Names a law that the rules themselves break, and so would every right engine. */
export function brokenLaw({ laws }: Suite, model: Referee): string | undefined {
  for (const law of laws) {
    const cases = new Cases(model, [], [law], 0);
    for (let index = 0; index < (cases.isEmpty ? 0 : LAW_CASES); index++) {
      const { first, dice } = cases.generated(index);
      const inputs = [first.value, ...(law.related?.(first.value, dice(), model) ?? [])];
      const unfit = inputs
        .map((one) => schemaProblem(model.edition.schemas.input, one))
        .find(Boolean);
      if (unfit) return `${law.id} makes an input outside the input schema: ${unfit}.`;
      const turns = inputs.map((input) => {
        const result = copyOf(model.forward(input).output);
        return { input, answer: examine(model, input, { kind: 'result', result }).answer };
      });
      const [wrong] = applyLaw(law, turns, model).lawViolation?.mismatches ?? [];
      if (wrong)
        return `The rules themselves break ${law.id}, and so would a right engine: ${showValue(wrong)}\nThe inputs: ${canonical(inputs).slice(0, 1000)}`;
    }
  }
  return undefined;
}
