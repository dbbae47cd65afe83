import {
  checkFormat,
  counterexampleOf,
  type Diff,
  readCounterexample,
  readReport,
  schemaProblem,
  UsageError,
} from '@rulewright/runner/pure';
import { isRecord, listOf, recordOf, rowsOf } from '@rulewright/spec';
import type { Case, Choice, Rules } from '../case.js';
import type { Library } from './library.js';

type Found = [title: string, found: Case];

/**
 * The cases in a file or a link: a counterexample, a report, a diff, a vector or a bare input.
 * @param current - the edition for what names none, if it fits
 * @throws UsageError if there are none.
 */
export function casesIn(library: Library, text: string, current: string): Choice[] {
  const found = foundIn(library, parsed(text), current);
  if (found.length === 0) throw new UsageError('It has no failure and no change, and so no case.');
  return found.map(([title, one], n) => ({
    id: `file:${n}`,
    title,
    group: 'In your file',
    case: one,
  }));
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new UsageError(`It is not JSON: ${(error as Error).message}`);
  }
}

function foundIn(library: Library, file: unknown, current: string): Found[] {
  if (!isRecord(file)) throw new UsageError('It is no JSON object.');
  checkFormat(file);
  const editionFor = (input: unknown): string =>
    [library.suiteOf({ ruleset: current }), ...library.suites].find(
      ({ edition }) => !schemaProblem(edition.schemas.input, input),
    )?.edition.id ?? current;
  if (file.failures) {
    const report = readReport(file);
    return report.failures.map((one) => [one.id, caseOf({ ...counterexampleOf(report, one) })]);
  }
  if (file.changes) return changesIn(library, file as Partial<Diff>);
  if (!('input' in file))
    return [['The input', { format: 1, ruleset: editionFor(file), input: file }]];
  const named = { answer: file.output, ...file, ruleset: file.ruleset ?? editionFor(file.input) };
  return [[String(file.id ?? 'The case'), caseOf(named)]];
}

/** Each change of a diff, under both of its sides. */
function changesIn(library: Library, diff: Partial<Diff>): Found[] {
  const old = rulesIn({ ruleset: diff.old, proposal: diff.proposals?.old });
  const fresh = rulesIn({ ruleset: diff.new, proposal: diff.proposals?.new });
  // A diff that does not say how its new side came about still lists all that it changes.
  if (
    !library.has(fresh) &&
    !diff.proposals &&
    rowsOf(diff.rules).every(({ change }) => change !== 'recoded')
  ) {
    const values = rowsOf(diff.parameters).map((one) => [String(one.name), one.new]);
    const code = values.length === 0 || rowsOf(diff.rules).some(({ kind }) => kind === 'phase');
    fresh.proposal = { base: old.ruleset, parameters: Object.fromEntries(values), code };
  }
  for (const side of [old, fresh]) library.suiteOf(side);
  return rowsOf(diff.changes).map(({ id, input, carried }) => {
    const [home, against] = recordOf(carried).to === 'new' ? [old, fresh] : [fresh, old];
    return [String(id), { format: 1, ...home, against, input }];
  });
}

function rulesIn(value: unknown): Rules {
  const { ruleset, proposal } = readCounterexample({
    format: 1,
    id: '',
    features: [],
    input: {},
    ...recordOf(value),
  });
  return { ruleset, proposal };
}

/** A case has the fields of a counterexample, though it needs fewer of them. */
function caseOf(file: Record<string, unknown>): Case {
  const { fault, against, saved, roll } = file;
  const read = readCounterexample({ format: 1, id: '', features: [], ...recordOf(saved), ...file });
  const { ruleset, proposal, features, parameters, id, message, input, inputs, answer, answers } =
    read;
  return {
    format: 1,
    ruleset,
    proposal,
    against: against === undefined ? undefined : rulesIn(against),
    features: listOf(features).length > 0 ? features : undefined,
    parameters,
    fault: typeof fault === 'string' ? fault : undefined,
    roll: typeof roll === 'number' ? roll : undefined,
    input,
    answer,
    saved: id ? { id, message, inputs, answers } : undefined,
  };
}
