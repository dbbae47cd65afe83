import { type Flaw, proposalFlaw, unknownName, UsageError } from '@rulewright/runner/pure';
import {
  amend,
  type Amendments,
  basesOf,
  type Changes,
  isRecord,
  type Shapes,
  type Suite,
} from '@rulewright/spec';
import { suites } from './catalogue.js';
import { type ShapesOf, suiteFor, type Target } from './target.js';
import { itemProblem, type ItemKind } from './rulesets/shape.js';

/** A change to the rules. */
export interface Proposal<T extends Target> extends Amendments<ShapesOf<T>> {
  /** The edition that it changes: a bundled one's id, another proposal, or a ruleset of your own. */
  base: T;
}

const DATA = ['id', 'summary', 'parameters'];
const LISTS: ItemKind[] = ['clauses', 'phases', 'laws', 'generators'];
const EDITS = ['add', 'replace', 'remove'];

/**
 * Makes the suite of a proposal. A module whose default export it is can stand in for an edition
 * on the command line.
 * @throws UsageError if it names something that the base lacks, or a value is out of range.
 */
export function proposal<T extends Target>({ base, ...changes }: Proposal<T>): Suite<ShapesOf<T>> {
  if (!base) throw new UsageError('A proposal needs a base, such as "arena-hero@0.14".');
  const suite = suiteFor(base);
  const flaw =
    codeFlaw(suite, changes) ??
    dataFlaw(suite, {
      id: changes.id ?? null,
      summary: changes.summary,
      parameters: changes.parameters,
    });
  if (flaw) throw Object.assign(new UsageError(flaw.message), { near: flaw.path.at(-1) });
  return amend(suite as Suite<ShapesOf<T>>, changes);
}

/** What is wrong with the part of a proposal that a YAML file can hold. */
export function dataFlaw(base: Suite, data: Record<string, unknown>): Flaw | undefined {
  const taken = [base.edition, ...basesOf(base.edition), ...suites.map(({ edition }) => edition)];
  return taken.some(({ id }) => id === data.id)
    ? { path: ['id'], message: `${data.id} is taken. A proposal needs an id of its own.` }
    : proposalFlaw(base, { ...data, base: base.edition.id });
}

function codeFlaw(base: Suite, changes: Omit<Amendments<Shapes>, 'parameters'>): Flaw | undefined {
  const keys = ['base', ...DATA, ...LISTS, 'examples', 'schemas'];
  const lists = { ...base.edition, ...base };
  return (
    unknownKey(changes, keys) ??
    LISTS.map((kind) => listFlaw(kind, lists[kind], changes[kind])).find(Boolean)
  );
}

function unknownKey(record: object, known: string[]): Flaw | undefined {
  const key = Object.keys(record).find((one) => !known.includes(one));
  return key === undefined
    ? undefined
    : { path: [key], message: unknownName('key', key, known).message };
}

function listFlaw(
  kind: ItemKind,
  base: readonly { id: string }[],
  changes: Changes<{ id: string }> = {},
): Flaw | undefined {
  if (
    !isRecord(changes as unknown) ||
    Object.values(changes).some((list) => !Array.isArray(list))
  ) {
    return { path: [kind], message: `"${kind}" takes lists under ${EDITS.join(', ')}.` };
  }
  const { add = [], replace = [], remove = [] } = changes;
  const inherited = replace.map((item) => ({ ...base.find(({ id }) => id === item?.id), ...item }));
  const ids = base.map(({ id }) => id);
  const known = [...ids, ...add.map((item) => item?.id)];
  const missing = [
    ...[...inherited.map(({ id }) => id), ...remove].filter((id) => !ids.includes(id)),
    ...add.flatMap((item) => item?.after ?? []).filter((id) => !known.includes(id)),
  ].map(String);
  const problem =
    missing.length > 0
      ? unknownName(
          kind.slice(0, -1),
          missing[0] ?? '',
          ids,
          `Choose from ${kind === 'clauses' ? 'those that "rulewright list <edition>" shows' : ids.join(', ')}.`,
        ).message
      : [...add, ...inherited].map((item) => itemProblem(kind, item)).find(Boolean);
  return (
    unknownKey(changes, EDITS) ??
    (problem ? { path: [missing[0] ?? kind], message: problem } : undefined)
  );
}
