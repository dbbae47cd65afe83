import type { Clause, RuleClause } from './clause.js';
import type { Edition, Example, Phase, Schemas, Shapes } from './edition.js';
import { mainOf, recordOf } from './json.js';
import { byShape } from './shape/by-shape.js';

/** Changes to a list whose items have ids. */
export interface Changes<T> {
  /** New items, each put at the end unless it names the item that it follows. */
  add?: readonly (T & { after?: string })[];
  /** Items that take the place of those with the same ids. */
  replace?: readonly T[];
  /** The ids of the items that go. */
  remove?: readonly string[];
}

/** What one edition changes in another. */
export interface Overlay<S extends Shapes = Shapes> {
  /** The new edition's, as `<ruleset>@<edition>`. */
  id: string;
  /** One line about the new edition. */
  summary: string;
  /** The values that change. */
  parameters?: Partial<S['parameters']>;
  /** The clauses that it adds, replaces or removes. */
  clauses?: Changes<Clause<S['parameters']> | RuleClause<S['parameters']>>;
  /** The phases that it adds, replaces or removes. */
  phases?: Changes<Phase<S>>;
  /** Added to those of the base. */
  examples?: readonly Example<S>[];
  /** Those that take the place of the base's. */
  schemas?: Partial<Schemas>;
}

/**
 * Makes an edition from another, which is left as it is.
 * @throws if a change names something that the base lacks, or adds something that it has.
 */
export function overlay<S extends Shapes>(base: Edition<S>, changes: Overlay<S>): Edition<S> {
  const parameters = base.parameters as object;
  const { properties } = mainOf(base.schemas.parameters);
  for (const name of Object.keys(changes.parameters ?? {})) {
    if (!Object.hasOwn({ ...recordOf(properties), ...parameters }, name))
      throw new Error(`${base.id} has no parameter ${name}.`);
  }
  const schemas = { ...base.schemas, ...changes.schemas };
  const reshaped = base.comparedByShape && changes.schemas?.output && byShape(schemas);
  return {
    ...base,
    base: undefined,
    id: changes.id,
    summary: changes.summary,
    parameters: { ...parameters, ...changes.parameters },
    clauses: changed(base.clauses, changes.clauses, `${base.id} has`, 'clause'),
    phases: changed(base.phases, changes.phases, `${base.id} has`, 'phase'),
    examples: [...base.examples, ...(changes.examples ?? [])],
    schemas,
    ...(reshaped && {
      facts: reshaped.facts,
      schemas: { ...reshaped.schemas, ...changes.schemas },
    }),
  };
}

/**
 * A list with changes made to it.
 * @param baseHas - and `kind` word the error, as in `party@1 has` no `clause`
 */
export function changed<T extends { id: string }>(
  base: readonly T[],
  changes: Changes<T> | undefined,
  baseHas: string,
  kind: string,
): T[] {
  const items = [...base];
  const indexOf = (id: string): number => {
    const index = items.findIndex((item) => item.id === id);
    if (index < 0) throw new Error(`${baseHas} no ${kind} ${id}.`);
    return index;
  };
  for (const item of changes?.replace ?? []) items[indexOf(item.id)] = item;
  for (const id of changes?.remove ?? []) items.splice(indexOf(id), 1);
  for (const item of changes?.add ?? []) {
    if (items.some(({ id }) => id === item.id)) {
      throw new Error(`${baseHas} a ${kind} ${item.id} already. Replace it instead.`);
    }
    items.splice(item.after === undefined ? items.length : indexOf(item.after) + 1, 0, item);
  }
  return items;
}
