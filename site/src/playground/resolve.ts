import { faultsFor, referenceEngine, savedSuite } from '@rulewright/cli/pure';
import { referee } from '@rulewright/judge';
import {
  checkDeclared,
  checkFeatures,
  examine,
  examplesOf,
  type Failure,
  failureOf,
  featuresOf,
  schemaProblem,
  UsageError,
  WIRE,
} from '@rulewright/runner/pure';
import { copyOf, type Edition, groupBy, type Picture, type Suite } from '@rulewright/spec';
import type { Case } from './case.js';

/** A clause that decided something, or an open point that was met. */
export interface Mention {
  id: string;
  text: string;
}

/** What an engine and the judge make of a case. */
export interface Outcome {
  picture: Picture;
  answer: unknown;
  failures: Failure[];
  /** Why the judge reached no verdict. */
  unjudged?: string;
  /** The clauses that are particular to this case, and those that nearly any case exercises. */
  decisive: Mention[];
  routine: Mention[];
  readings: Mention[];
}

/** A case that fits its schema. Either the rules object to it, or it has an outcome. */
export interface Resolved {
  /** The bundled edition whose rulebook has its clauses. */
  book: string;
  parameters: unknown;
  objection?: string;
  outcome?: Outcome;
}

/** The share of an edition's examples from which on a clause counts as routine. */
const ROUTINE = 0.6;
const routines = new Map<string, Set<string>>();

/** @throws UsageError if it is of no bundled edition. */
export function suiteOfCase(one: Pick<Case, 'ruleset' | 'proposal'>): Suite {
  const suite = savedSuite(one);
  if (suite) return suite;
  throw new UsageError(
    `${one.ruleset} is no bundled edition, nor a proposal that changes only parameters. Use "rulewright replay" with --ruleset.`,
  );
}

/** @throws UsageError if the case does not fit its edition. */
export function resolve(one: Case): Resolved {
  const { input, parameters: declared = {} } = one;
  const suite = suiteOfCase(one);
  const { edition } = suite;
  if (one.features?.includes(WIRE))
    throw new UsageError('This is an exchange with a live server, which no engine can play again.');
  const problem = schemaProblem(edition.schemas.input, input);
  if (problem) throw new UsageError(`In the input, ${problem}.`);
  checkDeclared(suite, declared);
  const fault = faultsFor(edition).find(({ id }) => id === one.fault);
  if (one.fault && !fault) throw new UsageError(`${edition.id} has no faulty engine ${one.fault}.`);
  const judged = one.answer === undefined ? undefined : one.features;
  if (judged) checkFeatures(edition, judged);
  const claims = referee(edition, judged ?? featuresOf(edition), declared);
  const facts = { book: edition.base?.id ?? edition.id, parameters: edition.parameters };
  const objection = edition.objection(input, claims);
  if (objection) return { ...facts, objection };
  const lacking = edition.uses(input, edition.parameters).filter((id) => !claims.features.has(id));
  if (judged && lacking.length > 0)
    return {
      ...facts,
      objection: `The answer is from an engine that was not tested for ${lacking.join(', ')}.`,
    };

  const run = fault?.engine(edition.parameters) ?? referenceEngine(edition, claims.declared);
  const result = one.answer ?? run(copyOf(input));
  const { violations, answer, judgement } = examine(claims, input, {
    kind: 'result',
    result: copyOf(result),
  });
  const routine = routineIn(edition);
  const decided = edition.clauses
    .filter(({ id }) => judgement?.exercised.has(id))
    .map(({ id, text }) => ({ id, text: text(edition.parameters) }));
  const taken = new Set(judgement?.readings.map(({ point, reading }) => `${point} ${reading}`));
  const readings = edition.openPoints.flatMap(({ id, question, readings }) =>
    Object.entries(readings).flatMap(([name, text]) =>
      taken.has(`${id} ${name}`) ? { id, text: `${question} ${text}` } : [],
    ),
  );
  const outcome = {
    picture: suite.picture(
      input,
      edition.parameters,
      answer === undefined ? undefined : { answer, referee: claims },
    ),
    answer: result,
    failures: [...groupBy(violations, ({ id }) => id).values()].flatMap((same) =>
      same.slice(0, 1).map((violation) => failureOf(violation, suite, claims)),
    ),
    unjudged: judgement?.unjudged,
    decisive: decided.filter(({ id }) => !routine.has(id)),
    routine: decided.filter(({ id }) => routine.has(id)),
    readings,
  };
  return { ...facts, outcome };
}

function routineIn({ base, ...own }: Edition): Set<string> {
  const edition = base ?? own;
  let ids = routines.get(edition.id);
  if (!ids) {
    const [model, examples] = [referee(edition, featuresOf(edition), {}), examplesOf(edition)];
    const uses = groupBy(
      examples.flatMap(({ input }) => [...model.forward(input).exercised]),
      (id) => id,
    );
    ids = new Set(
      [...uses].flatMap(([id, { length }]) => (length >= ROUTINE * examples.length ? id : [])),
    );
    routines.set(edition.id, ids);
  }
  return ids;
}
