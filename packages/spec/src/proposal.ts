import { ADDABLE, addedTo, type NewParameter, withParameters, withType } from './additions.js';
import type { Clause, RuleClause } from './clause.js';
import type { Edition, Shapes } from './edition.js';
import { recordOf } from './json.js';
import type { MomentClause } from './moments.js';
import { changed, type Changes, overlay, type Overlay } from './overlay.js';
import type { CaseGenerator, Law, Suite } from './suite.js';

/** The types of a ruleset once a proposal has given it more parameters. */
export type WithParameters<S extends Shapes, New> = S & { parameters: New };

/** A clause that a proposal can add: a plain one, or one that steps in at a moment. */
export type ProposedClause<S extends Shapes> =
  | ((Clause<S['parameters']> | RuleClause<S['parameters']>) & { at?: undefined })
  | MomentClause<S['parameters'], NonNullable<S['moments']>>;

/** A new action. It is a clause, and so can also step in at a moment. */
export type NewAction<S extends Shapes> = ProposedClause<S> &
  NonNullable<S['additions']>['actions'] & {
    /** Carries it out, with the game's verbs. */
    act?(context: NonNullable<S['additions']>['act'], parameters: S['parameters']): void;
  };

/** What a proposal changes in an edition, and in how engines are tried against it. */
export interface Amendments<S extends Shapes = Shapes, New = unknown> extends Omit<
  Overlay<S>,
  'summary' | 'clauses' | 'phases'
> {
  /**
   * One line about it.
   * @defaultValue `A proposal for <base>`
   */
  summary?: string;
  /** The parameters that it brings in. A further proposal can set them. */
  newParameters?: { [Name in keyof New]: NewParameter<New[Name]> };
  /** New types of Unit, by name. */
  units?: Record<string, NonNullable<S['additions']>['units']>;
  /** New actions, by type. */
  actions?: Record<string, NewAction<WithParameters<S, NoInfer<New>>>>;
  /** New events, by type. */
  events?: Record<string, NonNullable<S['additions']>['events']>;
  /** The clauses that it adds, replaces or removes. */
  clauses?: Changes<ProposedClause<WithParameters<S, NoInfer<New>>>>;
  /** The phases that it adds, replaces or removes. */
  phases?: Overlay<WithParameters<S, NoInfer<New>>>['phases'];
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
export function amend<S extends Shapes, New = unknown>(
  suite: Suite<S>,
  amendments: Amendments<S, New>,
): Suite<WithParameters<S, New>> {
  const [base, changes] = [suite as unknown as Suite, amendments as unknown as Amendments];
  const { id, fixed = [] } = base.edition;
  const { summary = `A proposal for ${id}`, parameters = {} } = changes;
  const { edition, declared } = withAdditions(base.edition, changes);
  const own = inheriting(edition.clauses, changes.clauses as Changes<Clause>);
  const add = [...declared, ...(own.add ?? [])].map((one) =>
    testable(withNeedsOfMoment(one, edition), edition),
  );
  const phases = inheriting(edition.phases, changes.phases);
  const amended: Suite = {
    ...base,
    edition: {
      ...overlay(edition, { ...changes, summary, clauses: { ...own, add }, phases }),
      fixed: [...new Set([...fixed, ...Object.keys(parameters as object)])],
      base: base.edition,
    },
    laws: changed(base.laws, changes.laws, `${id} has`, 'law'),
    generators: changed(base.generators, changes.generators, `${id} has`, 'generator'),
  };
  return amended as unknown as Suite<WithParameters<S, New>>;
}

/** An edition with a proposal's parameters and types, and the clauses that those types come with. */
function withAdditions(
  base: Edition,
  changes: Amendments,
): { edition: Edition; declared: Clause[] } {
  let edition = changes.newParameters ? withParameters(base, changes.newParameters) : base;
  const declared: Clause[] = [];
  for (const kind of ADDABLE) {
    for (const [type, given] of Object.entries(changes[kind] ?? {})) {
      const declaration =
        kind === 'actions' ? withNeedsOfMoment(given as Clause, edition) : (given ?? {});
      edition = withType(edition, kind, type, declaration);
      const clause =
        kind === 'actions' ? given : base.additions?.[kind]?.clause?.(type, declaration);
      if (clause) declared.push(clause as Clause);
    }
  }
  return { edition, declared };
}

function withNeedsOfMoment(clause: Clause, { moments }: Edition): Clause {
  const moment = moments?.[recordOf(clause).at as string];
  return moment ? { ...clause, needs: [...moment.needs, ...(clause.needs ?? [])] } : clause;
}

/** A clause that only does things gets a rule that says whether it does, so that it has a mistake to be tried on. */
function testable(clause: Clause, { moments }: Edition): Clause | RuleClause {
  const isOwed = moments?.[recordOf(clause).at as string]?.takes === 'rule';
  if (isOwed || 'rule' in clause || !('run' in clause || 'act' in clause)) return clause;
  return { ...clause, rule: takesEffect, mistakes: { 'does nothing': () => false } };
}

/** The rule of a clause that has a `run` or an `act`, and no rule of its own. */
export const takesEffect = (): boolean => true;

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

/** Whether a proposal has brought a clause in, or changed what it says or decides. */
export function isProposed(edition: Edition, clause: Clause): boolean {
  const root = basesOf(edition).at(-1);
  const old = root?.clauses.find(({ id }) => id === clause.id);
  const isKept =
    old?.text(root?.parameters) === clause.text(edition.parameters) &&
    (old.when?.(root?.parameters) ?? true) &&
    recordOf(old).rule === recordOf(clause).rule;
  return root !== undefined && !isKept;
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
    addedTo(a.parameters) === addedTo(b.parameters) &&
    lists.every(
      (list) => a[list].length === b[list].length && a[list].every((one, n) => one === b[list][n]),
    )
  );
}
