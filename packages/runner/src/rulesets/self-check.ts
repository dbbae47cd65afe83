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
  if (!edition.base) checkExamples(model);
  const unheld =
    unheldClause(inputs, model) && unheldClause(generatedInputs(suite, CASES.forFields), model);
  if (unheld) throw new UsageError(unheld);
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
  const { output, citations } = model.forward(input);
  if (canonical(input) !== before)
    return 'The rules change their input. Copy what they are to change.';
  if (!same(output, model.forward(input).output))
    return 'The same input ends in two ways. Rules must not use chance, the clock or outside state.';
  const stray = citations.find(({ id }) => !hasHad(edition, id));
  if (stray && !stray.id)
    return 'A phase cites something that has no id. Give `cite` the clause itself.';
  if (stray) return `A phase cites ${stray.id}, which is not among the clauses.`;
  // A model that leaves choices to the engine, such as its physics, need not be exact by itself.
  if (!edition.facts) return undefined;
  const result = copyOf(output);
  const [violation] = examine(model, input, { kind: 'result', result }).violations;
  return (
    violation &&
    `The rules reject their own output. ${violation.detail ?? showValue(violation.mismatches[0])}`
  );
}

function checkExamples(model: Referee): void {
  const { edition, parameters } = model;
  for (const { title, input, outcome, when } of edition.examples) {
    if (when?.(parameters) === false) continue;
    const unfit = schemaProblem(edition.schemas.input, input);
    if (unfit)
      throw new UsageError(`The example "${title}" is outside the input schema: ${unfit}.`);
    const facts = edition.facts?.(model.forward(input).output) ?? [];
    for (const { subject, field, value } of outcome) {
      const actual = facts.find((one) => one.subject === subject && one.field === field)?.value;
      if (same(value, actual)) continue;
      throw new UsageError(
        `The example "${title}" has ${showValue(value)} for the ${field} of ${subject}, but the rules give ${showValue(actual)}.`,
      );
    }
  }
}

/** Names a clause that would count as exercised although nothing that it decides is ever compared. */
function unheldClause(inputs: readonly unknown[], model: Referee): string | undefined {
  const { objection, facts } = model.edition;
  const compared = new Set<string>();
  const cited = new Map<string, Set<string>>();
  for (const input of inputs.filter((one) => !objection(one, model))) {
    const { output, citations } = model.forward(input);
    for (const { field } of facts?.(output) ?? []) compared.add(field);
    for (const { id, fields } of citations) {
      for (const field of fields) cited.set(id, (cited.get(id) ?? new Set<string>()).add(field));
    }
  }
  const [id, fields = []] =
    [...cited].find(([, own]) => ![...own].some((field) => compared.has(field))) ?? [];
  return (
    id &&
    `${id} is cited for ${[...fields].join(', ')}, which \`facts\` never gives, so no engine would be held to it.`
  );
}
