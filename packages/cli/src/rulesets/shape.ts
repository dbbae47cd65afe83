import { UsageError } from '@rulewright/runner/pure';
import { isRecord, listOf, recordOf, type Suite } from '@rulewright/spec';

/** The functions that each item of a list needs. A user's module is run with no type check. */
const FUNCTIONS = {
  clauses: ['text'],
  phases: ['run'],
  laws: ['text', 'inputs', 'check'],
  generators: ['inputs'],
};

export type ItemKind = keyof typeof FUNCTIONS;

/** The largest `weight`. A run keeps a list with one entry for each unit of weight. */
const MAX_WEIGHT = 1000;

export function itemProblem(kind: ItemKind, item: unknown): string | undefined {
  const { id, weight, ...rest } = recordOf(item);
  if (typeof id !== 'string' || id === '') return `One of the ${kind} has no id.`;
  const lacking = FUNCTIONS[kind].find(
    (name) => typeof Reflect.get(Object(item), name) !== 'function',
  );
  if (lacking) return `${id} needs a function "${lacking}".`;
  if (id.startsWith('protocol.') || id === 'report' || id === 'diff')
    return `The id ${id} is reserved.`;
  if ('rule' in rest && typeof rest.rule !== 'function')
    return `The "rule" of ${id} must be a function.`;
  if ('when' in rest && typeof rest.when !== 'function')
    return `The "when" of ${id} must be a function of the parameters. A moment goes under "at".`;
  const { title = '', mistakes = {} } = rest;
  if (typeof title !== 'string') return `The "title" of ${id} must be text.`;
  if (!isRecord(mistakes) || Object.values(mistakes).some((one) => typeof one !== 'function'))
    return `The "mistakes" of ${id} must be an object of functions, each under a name that says what it does.`;
  const weighed = Number.isInteger(weight) && Number(weight) >= 1 && Number(weight) <= MAX_WEIGHT;
  return FUNCTIONS[kind].includes('inputs') && !weighed
    ? `${id} needs a "weight", a whole number from 1 to ${MAX_WEIGHT}.`
    : undefined;
}

/** @throws UsageError if what a module exports is no suite. */
export function asSuite(exported: unknown): Suite {
  const { edition, determinism, laws, generators, size, picture } = recordOf(exported);
  if (
    !isRecord(edition) ||
    [edition.begin, size, picture].some((one) => typeof one !== 'function')
  ) {
    throw new UsageError(
      'Its default export must be a suite: what proposal() or ruleset() returns.',
    );
  }
  const lists = {
    clauses: edition.clauses,
    phases: edition.phases,
    laws: [...listOf(laws), determinism],
    generators,
  };
  for (const [kind, list] of Object.entries(lists)) {
    const ids = listOf(list).map((item) => recordOf(item).id);
    const twice = ids.find((id, n) => ids.indexOf(id) < n);
    const problem = !Array.isArray(list)
      ? `"${kind}" must be a list.`
      : (list.map((item) => itemProblem(kind as ItemKind, item)).find(Boolean) ??
        (twice && `Two ${kind} have the id ${twice}.`));
    if (problem) throw new UsageError(String(problem));
  }
  if (!/^[^\s@]+@[^\s@]+$/.test(String(edition.id))) {
    throw new UsageError('Its id must be a name and a version, such as auction@1.');
  }
  if (listOf(edition.clauses).length === 0) throw new UsageError('It needs at least one clause.');
  return exported as Suite;
}
