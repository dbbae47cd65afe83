import { referee } from '@rulewright/judge';
import { recordOf, type Suite } from '@rulewright/spec';
import { checkDeclared, checkFeatures } from '../engines/negotiate.js';
import type { Counterexample, Failure, Report } from './report.js';
import { UsageError } from '../usage-error.js';
import { checkNesting, schemaProblem } from './validate.js';
import { WIRE } from '../wire/with-wire.js';
import counterexampleSchema from '../../schemas/counterexample.schema.json' with { type: 'json' };
import reportSchema from '../../schemas/report.schema.json' with { type: 'json' };

/**
 * Holds a stored file's format version against this release.
 * @throws UsageError if a parsed file is from a later release, or is nested too deep.
 */
export function checkFormat(value: unknown): void {
  checkNesting(value);
  const { format } = recordOf(value);
  if (typeof format === 'number' && format > 1) {
    throw new UsageError(`It has format ${format}, which needs a later release of Rulewright.`);
  }
}

/**
 * Takes parsed JSON as a report.
 * @throws UsageError if a parsed file is no report of `certify` that this release can read.
 */
export function readReport(value: unknown): Report {
  checkFormat(value);
  const problem = schemaProblem(reportSchema, value);
  if (problem) throw new UsageError(`It is no report.json of "certify": ${problem}.`);
  return value as Report;
}

/** One failure of a report, as a file that {@link replay} can run. */
export function counterexampleOf(report: Report, failure: Failure): Counterexample {
  const { ruleset, proposal, asBase, features, engine: { parameters } = {} } = report;
  const { id, message, input, inputs, answer, answers } = failure;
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
    answer,
    answers,
  };
}

/**
 * Takes parsed JSON as a counterexample.
 * @throws UsageError if a parsed file is no counterexample that this release can read.
 */
export function readCounterexample(value: unknown): Counterexample {
  checkFormat(value);
  const problem = schemaProblem(counterexampleSchema, value);
  if (problem) throw new UsageError(`It is no counterexample: ${problem}.`);
  return value as Counterexample;
}

/**
 * Holds a saved case against a suite.
 * @throws UsageError if a counterexample's inputs are not ones that the rules speak of.
 */
export function checkCounterexample(suite: Suite, saved: Counterexample): void {
  const { edition, wire } = suite;
  if (wire && saved.features.includes(WIRE)) {
    throw new UsageError(
      'It is an exchange with a live server, whose Ticks, ids and dice do not come again, so no ' +
        `adapter can replay it. Try the server anew: certify ${edition.id} --server URL --only ${saved.id}`,
    );
  }
  checkNesting(saved);
  checkFeatures(edition, saved.features);
  checkDeclared(suite, saved.parameters ?? {});
  const claims = referee(edition, saved.features, saved.parameters ?? {});
  for (const input of [saved.input, ...(saved.inputs ?? [])]) {
    const problem = schemaProblem(edition.schemas.input, input) ?? edition.objection(input, claims);
    if (problem) throw new UsageError(`Its input cannot be used: ${problem}`);
  }
}
