import { suites } from '@rulewright/cli/pure';
import {
  checkFormat,
  counterexampleOf,
  readCounterexample,
  readReport,
  schemaProblem,
  UsageError,
} from '@rulewright/runner/pure';
import { isRecord, rowsOf } from '@rulewright/spec';
import type { Case, Choice } from './case.js';

type Found = [title: string, found: Case];

/**
 * The cases in a file or a link: a counterexample, a report, a diff, a vector or a bare input.
 * @param current - the edition for what names none, if it fits
 * @throws UsageError if there are none.
 */
export function casesIn(text: string, current: string): Choice[] {
  const found = foundIn(parsed(text), current);
  if (found.length === 0) throw new UsageError('It has no failure and no change, and so no case.');
  return found.map(([title, one], n) => ({ id: `file:${n}`, title, case: one }));
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new UsageError(`It is not JSON: ${(error as Error).message}`);
  }
}

function foundIn(file: unknown, current: string): Found[] {
  if (!isRecord(file)) throw new UsageError('It is no JSON object.');
  checkFormat(file);
  const editionFor = (input: unknown, ...named: unknown[]): string =>
    [...named, current, ...suites.map(({ edition }) => edition.id)]
      .flatMap((id) => suites.find(({ edition }) => edition.id === id)?.edition ?? [])
      .find(({ schemas }) => !schemaProblem(schemas.input, input))?.id ?? current;
  if (file.failures) {
    const report = readReport(file);
    return report.failures.map((one) => [
      one.id,
      caseOf({ ...counterexampleOf(report, one) }, one.answer),
    ]);
  }
  if (file.changes) {
    return rowsOf(file.changes).map(({ id, input }) => [
      String(id),
      { format: 1, ruleset: editionFor(input, file.new, file.old), input },
    ]);
  }
  if (!('input' in file))
    return [['The input', { format: 1, ruleset: editionFor(file), input: file }]];
  const named = { ...file, ruleset: file.ruleset ?? editionFor(file.input) };
  if (!Array.isArray(file.inputs))
    return [[String(file.id ?? 'The case'), caseOf(named, file.answer ?? file.output)]];
  return file.inputs.map((input: unknown, n) => [
    `${String(file.id)}, input ${n + 1}`,
    caseOf({ ...named, input }),
  ]);
}

/** A case has the fields of a counterexample, though it needs fewer of them. */
function caseOf(saved: Record<string, unknown>, answer?: unknown): Case {
  const { ruleset, proposal, features, parameters, input } = readCounterexample({
    format: 1,
    id: '',
    features: [],
    ...saved,
  });
  const { fault } = saved;
  return {
    format: 1,
    ruleset,
    proposal,
    features: features.length > 0 ? features : undefined,
    parameters,
    fault: typeof fault === 'string' ? fault : undefined,
    input,
    answer,
  };
}
