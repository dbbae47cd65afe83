import { referee } from '@rulewright/judge';
import type { Description } from '@rulewright/protocol';
import {
  describeNeeds,
  type Edition,
  exceptedIn,
  inForce,
  recordOf,
  type Referee,
  same,
  type Suite,
  unmetNeeds,
  valuesOf,
} from '@rulewright/spec';
import { unknownName, UsageError } from '../usage-error.js';
import { schemaProblem } from '../files/validate.js';

/** The ids of an edition's features. */
export function featuresOf(edition: Edition): string[] {
  return inForce(edition.features, edition.parameters).map(({ id }) => id);
}

/** Why these features cannot be tested together, if one lacks another that it needs. */
function missingNeed(edition: Edition, features: readonly string[]): string | undefined {
  const set = new Set(features);
  const needy = edition.features.find((one) => set.has(one.id) && unmetNeeds(one, set).length > 0);
  return needy && `The feature ${needy.id} needs ${describeNeeds(unmetNeeds(needy, set))} too.`;
}

/**
 * Holds a list of features against an edition.
 * @throws UsageError if the edition has no such features, or they cannot be tested together.
 */
export function checkFeatures(edition: Edition, features: readonly string[]): void {
  const known = featuresOf(edition);
  const unknown = features.find((one) => !known.includes(one));
  if (unknown !== undefined) throw unknownName(`feature of ${edition.id} called`, unknown, known);
  const problem =
    features.length === 0 ? 'Name at least one feature.' : missingNeed(edition, features);
  if (problem) throw new UsageError(problem);
}

/**
 * What an engine is held to, with remarks on its claim; or why it cannot be tested at all.
 * @param id - under which its claim is looked up
 */
export function negotiate(
  suite: Suite,
  id: string,
  { rulesets }: Description,
  wanted: readonly string[] | undefined,
): { referee: Referee; notes: string[] } | string {
  const { edition } = suite;
  const claim = rulesets[id];
  if (!claim) {
    const others = Object.keys(rulesets).join(', ') || 'nothing';
    return `The engine does not claim ${id}. It claims ${others}. Add the edition to "rulesets" in its answer to \`describe\`.`;
  }
  const known = featuresOf(edition);
  const tested = known.filter(
    (one) => claim.features.includes(one) && (wanted?.includes(one) ?? true),
  );
  if (tested.length === 0) {
    return `The engine claims none of the features ${(wanted ?? known).join(', ')}, so there is nothing to test. List what it implements under "features".`;
  }
  const declared = claim.parameters ?? {};
  const wrong = declaredProblem(suite, declared, tested);
  if (wrong) return `The engine's "parameters" cannot be used: ${wrong}`;
  const missing = missingNeed(edition, tested);
  if (missing) return `The engine's claim cannot be tested. ${missing}`;

  const { fixed = [], parameters } = edition;
  const notes = [
    ...claim.features
      .filter((one) => !known.includes(one))
      .map(
        (one) =>
          `The engine claims what is not tested. ${unknownName('feature', one, known).message}`,
      ),
    ...Object.entries(declared)
      .filter(([name, value]) => fixed.includes(name) && !same(value, recordOf(parameters)[name]))
      .map(
        ([name]) => `The engine declares its own ${name}, but is held to that of ${edition.id}.`,
      ),
    ...(wanted ?? [])
      .filter((one) => !tested.includes(one))
      .map((one) => `The feature ${one} was asked for, but the engine does not claim it.`),
  ];
  return { referee: referee(edition, tested, declared), notes };
}

/** Why an engine cannot except these, if it cannot. */
function exceptProblem({ edition, laws }: Suite, except: unknown): string | undefined {
  if (!Array.isArray(except) || except.some((id) => typeof id !== 'string')) {
    return '"except" must be a list of the ids of rulings.';
  }
  const rules = [...edition.clauses, ...laws];
  const rulings = rules.filter(({ origin }) => origin === 'ruling').map(({ id }) => id);
  const wrong = exceptedIn({ except }).find((id) => !rulings.includes(id));
  if (wrong === undefined) return undefined;
  return rules.some(({ id }) => id === wrong) || rulings.length === 0
    ? `"except" can name only rulings, and "${wrong.slice(0, 200)}" is none. What the source says binds every engine.`
    : `In "except": ${unknownName('ruling', wrong, rulings).message}`;
}

/** Why an engine cannot declare these `parameters`, if it cannot. */
export function declaredProblem(
  suite: Suite,
  declared: unknown,
  features?: readonly string[],
): string | undefined {
  const { edition } = suite;
  const { schemas, parameters } = edition;
  const { except, ...free } = recordOf(referee(edition, [], declared).declared);
  return (
    exceptProblem(suite, except ?? []) ??
    schemaProblem(schemas.declared, free) ??
    edition.refuse?.(free, features) ??
    edition.contradiction?.(valuesOf({ parameters, declared: free }))
  );
}

/**
 * Holds an engine's `parameters` against an edition.
 * @throws UsageError if no engine can declare these `parameters` for the edition.
 */
export function checkDeclared(suite: Suite, declared: unknown, prefix = ''): void {
  const wrong = declaredProblem(suite, declared);
  if (wrong) throw new UsageError(`${prefix}The parameters cannot be used: ${wrong}`);
}
