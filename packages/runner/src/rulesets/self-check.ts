import { referee } from '@rulewright/judge';
import {
  basesOf,
  canonical,
  copyOf,
  type Edition,
  type Referee,
  same,
  type Suite,
} from '@rulewright/spec';
import { generatedInputs, lawsOf } from '../cases/cases.js';
import { examine } from '../cases/examine.js';
import { featuresOf } from '../engines/negotiate.js';
import { unknownName, UsageError } from '../usage-error.js';
import { schemaProblem } from '../files/validate.js';
import { showValue } from '../diagnosis/words.js';
import { brokenLaw, unheldClause, unknownTag, wrongExample } from './compared-check.js';

/** The cases that are tried: of any suite, and in search of a field that a clause cites. */
const CASES = { always: 100, forFields: 5000 };

/**
 * Tries a suite on itself, so that its author's mistakes are not charged to an engine.
 * @throws UsageError for the first that it finds.
 */
export function checkSuite(suite: Suite): void {
  const { edition } = suite;
  checkNeeds(suite);
  for (const [name, schema] of Object.entries(edition.schemas)) {
    try {
      if (schema) schemaProblem(schema as object, null);
    } catch (error) {
      throw new UsageError(`The ${name} schema cannot be used: ${(error as Error).message}`);
    }
  }
  const model = referee(edition, featuresOf(edition), {});
  const inputs = generatedInputs(suite, CASES.always);
  for (const input of inputs.toSorted((a, b) => suite.size(a) - suite.size(b))) {
    const problem = runProblem(input, model);
    if (problem) throw new UsageError(`${problem}\nThe input: ${canonical(input).slice(0, 1000)}`);
  }
  if (!edition.facts) return;
  // A proposal may well outdate an example or break a law, and `diff` tells of that.
  const problem =
    unknownTag(model) ??
    (edition.base ? undefined : (wrongExample(model) ?? brokenLaw(suite, model))) ??
    (unheldClause(inputs, model) && unheldClause(generatedInputs(suite, CASES.forFields), model));
  if (problem) throw new UsageError(problem);
}

function checkNeeds(suite: Suite): void {
  const { features, clauses, openPoints } = suite.edition;
  const known = features.map(({ id }) => id);
  for (const { id, needs = [] } of [
    ...features,
    ...clauses,
    ...openPoints,
    ...lawsOf(suite),
    ...suite.generators,
  ]) {
    const unknown = [needs].flat(2).find((one) => !known.includes(one));
    if (unknown !== undefined)
      throw new UsageError(
        `${id} needs what is not there. ${unknownName('feature', unknown, known).message}`,
      );
  }
}

/** A phase of a base may still cite a clause that a proposal has removed. */
function hasHad(edition: Edition, id: string): boolean {
  return [edition, ...basesOf(edition)].some(({ clauses }) =>
    clauses.some((clause) => clause.id === id),
  );
}

function runProblem(input: unknown, model: Referee): string | undefined {
  const { edition } = model;
  const unfit = schemaProblem(edition.schemas.input, input);
  if (unfit) return `A generator makes an input outside the input schema: ${unfit}.`;
  if (edition.objection(input, model)) return undefined;
  const before = canonical(input);
  const { output, citations, draws, isLucky } = model.forward(input);
  if (canonical(input) !== before)
    return 'The rules change their input. Copy what they are to change.';
  if (!same(output, model.forward(input).output))
    return 'The same input ends in two ways. Rules must not use the clock or outside state, and take chance only from `trace.chance` and `trace.pick`.';
  if (draws.length > 0 && edition.ownRandomSource === undefined)
    return `${draws[0]?.clause} has a chance. Give the ruleset \`ownRandomSource: true\` if an engine may roll it as it likes, or \`false\` if the input has a seed.`;
  const stray = citations.find(({ id }) => !hasHad(edition, id));
  if (stray && !stray.id)
    return 'A phase cites something that has no id. Give `cite` the clause itself.';
  if (stray) return `A phase cites ${stray.id}, which is not among the clauses.`;
  // A model that leaves choices to the engine, such as its physics, need not be exact by itself.
  if (!edition.facts) return undefined;
  const result = copyOf(output);
  const { violations, judgement } = examine(model, input, { kind: 'result', result });
  const [violation] = violations;
  if (violation) {
    const hint = isLucky
      ? ' With `showsPick`, the picked value must stand in the cited field.'
      : '';
    return `The rules reject their own output. ${violation.detail ?? showValue(violation.mismatches[0])}${hint}`;
  }
  if (!isLucky) return undefined;
  // An answer that nothing explains makes the judge try all that it has to.
  const [{ facts }, stranger] = [edition, { subject: '', field: '', value: 0 }];
  const odd = {
    ...edition,
    facts: (one: unknown) => [...(facts?.(one) ?? []), ...(one === result ? [stranger] : [])],
  };
  const unjudged =
    judgement?.unjudged ?? referee(odd, model.features, {}).judge(input, result).unjudged;
  return (
    unjudged && `${unjudged} Give \`showsPick\` to the clauses whose picks stand in the answer.`
  );
}
