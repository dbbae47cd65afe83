import type { Edition, Shapes } from './edition.js';
import { changed, type Changes, overlay, type Overlay } from './overlay.js';
import type { CaseGenerator, Law, Suite } from './suite.js';

/** What a proposal changes in an edition, and in how engines are tried against it. */
export interface Amendments<S extends Shapes = Shapes> extends Omit<Overlay<S>, 'summary'> {
  /**
   * One line about it.
   * @defaultValue `A proposal for <base>`
   */
  summary?: string;
  /** A law that the proposal breaks on purpose must go, or no engine could be certified. */
  laws?: Changes<Law<S>>;
  /** For a new rule that the base's scenes never bring into play. */
  generators?: Changes<CaseGenerator<S>>;
}

/**
 * Makes a suite from another, which is left as it is. The parameters that it names are fixed, also
 * those that an engine could declare for the base. A replaced clause or phase keeps what its
 * replacement leaves out, such as its needs.
 * @throws if a change names something that the base lacks, or adds something that it has.
 */
export function amend<S extends Shapes>(base: Suite<S>, changes: Amendments<S>): Suite<S> {
  const { id, fixed = [] } = base.edition;
  const { summary = `A proposal for ${id}`, parameters = {} } = changes;
  const clauses = inheriting(base.edition.clauses, changes.clauses);
  const phases = inheriting(base.edition.phases, changes.phases);
  return {
    ...base,
    edition: {
      ...overlay(base.edition, { ...changes, summary, clauses, phases }),
      fixed: [...new Set([...fixed, ...Object.keys(parameters)])],
      base: base.edition,
    },
    laws: changed(base.laws, changes.laws, `${id} has`, 'law'),
    generators: changed(base.generators, changes.generators, `${id} has`, 'generator'),
  };
}

function inheriting<T extends { id: string }>(
  base: readonly T[],
  changes: Changes<T> = {},
): Changes<T> {
  const replace = changes.replace?.map((item) => ({
    ...base.find(({ id }) => id === item.id),
    ...item,
  }));
  return { ...changes, replace };
}

/** The editions under a proposal, the nearest first. */
export function basesOf<S extends Shapes>({ base }: Edition<S>): Edition<S>[] {
  return base ? [base, ...basesOf(base)] : [];
}

/** Whether two editions come from one ruleset, so that the clauses of one fit the phases of the other. */
export function sameGame(a: Edition, b: Edition): boolean {
  return a.begin === b.begin && a.finish === b.finish;
}

/** Whether two editions run the very same code, so that at most their parameters differ. */
export function shareCode(a: Edition, b: Edition): boolean {
  const lists = ['features', 'clauses', 'openPoints', 'phases'] as const;
  return (
    sameGame(a, b) &&
    lists.every(
      (list) => a[list].length === b[list].length && a[list].every((one, n) => one === b[list][n]),
    )
  );
}
