import { type Flaw, proposalFlaw, unknownName, UsageError } from '@rulewright/runner/pure';
import {
  ADDABLE,
  amend,
  type Amendments,
  basesOf,
  type Changes,
  type Edition,
  isRecord,
  recordOf,
  type Shapes,
  type Suite,
  type WithParameters,
} from '@rulewright/spec';
import { suites } from './catalogue.js';
import { type ShapesOf, suiteFor, type Target } from './target.js';
import { itemProblem, type ItemKind } from './rulesets/shape.js';

/** A change to the rules. */
export interface Proposal<T extends Target, New = unknown> extends Amendments<ShapesOf<T>, New> {
  /** The edition that it changes: a bundled one's id, another proposal, or a ruleset of your own. */
  base: T;
}

const DATA = ['id', 'summary', 'parameters', 'newParameters', ...ADDABLE];
const LISTS: ItemKind[] = ['clauses', 'phases', 'laws', 'generators'];
const EDITS = ['add', 'replace', 'remove'];

/**
 * Makes the suite of a proposal. A module whose default export it is can stand in for an edition
 * on the command line.
 * @throws UsageError if it names something that the base lacks, or a value is out of range.
 */
export function proposal<T extends Target, New = unknown>({
  base,
  ...changes
}: Proposal<T, New>): Suite<WithParameters<ShapesOf<T>, New>> {
  if (!base) throw new UsageError('A proposal needs a base, such as "arena-hero@0.14".');
  const suite = suiteFor(base);
  if (changes.id === undefined)
    throw new UsageError(
      `A proposal in a module needs an id, such as "${suite.edition.id}+my-rule".`,
    );
  const data = Object.fromEntries(Object.entries(changes).filter(([key]) => DATA.includes(key)));
  const given = changes as unknown as Amendments;
  throwIf(codeFlaw(suite, given) ?? dataFlaw(suite, { ...data, id: changes.id }, true));
  const amended = amend(suite as Suite<ShapesOf<T>>, changes);
  const { edition } = amended as unknown as Suite;
  const contradiction = edition.contradiction?.(edition.parameters);
  throwIf(
    contradiction
      ? { path: [contradiction.split(' ')[0] ?? ''], message: contradiction }
      : momentFlaw(edition),
  );
  return amended;
}

function throwIf(flaw: Flaw | undefined): void {
  if (flaw) throw Object.assign(new UsageError(flaw.message), { near: flaw.path.at(-1) });
}

/** A clause that steps in has to name a moment of the game, and give the function that this takes. */
function momentFlaw({ clauses, moments = {} }: Edition): Flaw | undefined {
  for (const clause of clauses.map(recordOf)) {
    const { id, at } = clause as { id: string; at?: string };
    if (at === undefined) {
      if ('run' in clause)
        return { path: [id], message: `${id} has a "run", but no moment under "at".` };
      continue;
    }
    const moment = Object.hasOwn(moments, at) ? moments[at] : undefined;
    if (!moment)
      return { path: [at], message: unknownName('moment', at, Object.keys(moments)).message };
    if (typeof clause[moment.takes] !== 'function')
      return {
        path: [id],
        message: `${id} needs a function "${moment.takes}", to step in at ${at}.`,
      };
  }
  return undefined;
}

/** What is wrong with the part of a proposal that is data. */
export function dataFlaw(
  base: Suite,
  data: Record<string, unknown>,
  withCode = false,
): Flaw | undefined {
  const taken = [base.edition, ...basesOf(base.edition), ...suites.map(({ edition }) => edition)];
  return taken.some(({ id }) => id === data.id)
    ? { path: ['id'], message: `${data.id} is taken. A proposal needs an id of its own.` }
    : proposalFlaw(base, { ...data, base: base.edition.id }, withCode);
}

function codeFlaw(base: Suite, changes: Omit<Amendments<Shapes>, 'parameters'>): Flaw | undefined {
  const keys = ['base', ...DATA, ...LISTS, 'examples', 'schemas'];
  const lists = { ...base.edition, ...base };
  return (
    unknownKey(changes, keys) ??
    LISTS.map((kind) => listFlaw(kind, lists[kind], changes[kind])).find(Boolean) ??
    Object.entries(changes.actions ?? {})
      .map(actionFlaw)
      .find(Boolean)
  );
}

function actionFlaw([type, action]: [string, unknown]): Flaw | undefined {
  const problem = recordOf(action).id
    ? itemProblem('clauses', action)
    : `${type} is a clause too, and so needs an "id" and a "text".`;
  return problem ? { path: [type], message: problem } : undefined;
}

function unknownKey(record: object, known: string[]): Flaw | undefined {
  const key = Object.keys(record).find((one) => !known.includes(one));
  return key === undefined
    ? undefined
    : {
        path: [key],
        message: unknownName('key', key, known, `Choose from ${known.join(', ')}.`).message,
      };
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
