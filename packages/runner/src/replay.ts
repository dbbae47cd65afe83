import type { Engine } from '@rulewright/protocol';
import { describeNeeds, referee, type Suite, unmetNeeds } from '@rulewright/spec';
import counterexampleSchema from '../schemas/counterexample.schema.json' with { type: 'json' };
import { failureOf } from './failure.js';
import type { Limits } from './handshake.js';
import { checkDeclared, checkFeatures } from './negotiate.js';
import { openBench } from './open-bench.js';
import type { Assessment, Counterexample, Failure, Report } from './report.js';
import { reproduce } from './reproduce.js';
import { UsageError } from './usage-error.js';
import { schemaProblem } from './validate.js';
import { verdictOf } from './verdict.js';
import { WIRE } from './wire/with-wire.js';

/** What came of replaying a counterexample. `conformant` means only that it now passes. */
export type Replayed = Pick<Assessment, 'verdict' | 'failures' | 'doubts'>;

/** One failure of a report, as a file that {@link replay} can run. */
export function counterexampleOf(report: Report, failure: Failure): Counterexample {
  const { ruleset, proposal, asBase, features, engine: { parameters } = {} } = report;
  const { id, message, input, inputs } = failure;
  const origin = { ruleset, ...(proposal && { proposal }), ...(asBase && { asBase }) };
  return {
    format: 1,
    ...origin,
    features: features.tested,
    parameters,
    id,
    message,
    input,
    inputs,
  };
}

/** @throws UsageError if a parsed file is no counterexample that this release can read. */
export function readCounterexample(value: unknown): Counterexample {
  const { format, failures } = Object(value) as { format?: unknown; failures?: unknown };
  if (typeof format === 'number' && format > 1) {
    throw new UsageError(`It has format ${format}, which needs a later release of Rulewright.`);
  }
  if (failures) throw new UsageError('It is a report. Replay one of the files beside it.');
  const problem = schemaProblem(counterexampleSchema, value);
  if (problem) throw new UsageError(`It is no counterexample: ${problem}.`);
  return value as Counterexample;
}

/** @throws UsageError if a counterexample's inputs are not ones that the rules speak of. */
export function checkCounterexample({ edition }: Suite, saved: Counterexample): void {
  if (saved.features.includes(WIRE)) {
    throw new UsageError(
      'It is an exchange with a live server, whose Ticks, ids and dice do not come again, so no ' +
        `adapter can replay it. Try the server anew: certify ${edition.id} --server URL --only ${saved.id}`,
    );
  }
  checkFeatures(edition, saved.features);
  checkDeclared(edition, saved.parameters ?? {});
  const claims = referee(edition, saved.features, saved.parameters ?? {});
  for (const input of [saved.input, ...(saved.inputs ?? [])]) {
    const problem =
      schemaProblem(edition.schemas.input, input) ?? edition.model.objection(input, claims);
    if (problem) throw new UsageError(`Its input cannot be used: ${problem}`);
  }
}

/**
 * Sends the inputs of one saved failure to an engine, and judges them by every clause.
 * @throws UsageError if the inputs are not ones that the rules speak of.
 */
export async function replay(
  suite: Suite,
  saved: Counterexample,
  engine: Engine,
  limits: Limits = {},
): Promise<Replayed> {
  const { model, parameters } = suite.edition;
  checkCounterexample(suite, saved);
  const inputs = saved.inputs?.length ? saved.inputs : [saved.input];
  const used = new Set(inputs.flatMap((input) => model.uses(input, parameters)));
  const terms = { features: [...saved.features, ...used], asBase: saved.asBase !== undefined };
  const opened = await openBench(suite, engine, { ...limits, ...terms });
  const outcome = (failures: Failure[], doubts: string[]): Replayed => ({
    verdict: verdictOf(failures, doubts),
    failures,
    doubts,
  });
  if (!opened.bench) return outcome([], [opened.doubt]);

  const { bench } = opened;
  try {
    const needs = suite.edition.clauses.find(({ id }) => id === saved.id) ?? {};
    const lacking = [...used].filter((one) => !bench.referee.features.has(one));
    const unmet = [...lacking, ...unmetNeeds(needs, bench.referee.features)];
    if (unmet.length > 0) {
      return outcome(
        [],
        [`The engine does not claim ${describeNeeds(unmet)}, which this case needs.`],
      );
    }
    const unfit = inputs.map((input) => model.objection(input, bench.referee)).find(Boolean);
    if (unfit) return outcome([], [`The case does not fit what the engine now declares. ${unfit}`]);
    const { lapses, unanswered } = await reproduce(bench, { ...saved, inputs });
    const distinct = lapses.filter((one, n) => lapses.findIndex(({ id }) => id === one.id) === n);
    const doubts =
      unanswered && lapses.length === 0 ? ['The engine gave no answer that could be judged.'] : [];
    return outcome(
      distinct.map((lapse) => failureOf(lapse, suite, bench.referee)),
      doubts,
    );
  } finally {
    await bench.close();
  }
}
