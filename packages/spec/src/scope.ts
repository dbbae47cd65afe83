import type { ArgumentsOf, Clause, Rule, RuleClause } from './clause.js';
import { listOf, recordOf } from './json.js';

/** A feature, or a list of features of which any one will do. */
export type Need = string | readonly string[];

/** A part of a ruleset that an engine can claim alone. */
export interface Feature<P = unknown> extends Scoped<P> {
  /** The name by which an engine claims it. */
  id: string;
  /** One line about it. */
  summary: string;
  /** The features whose doings it reports. With none of them it has nothing to show, and is not certified. */
  tellsOf?: readonly string[];
  /** `ruling` marks a feature that holds only our answers to gaps in the source. */
  origin?: 'ruling';
}

/** Says where a clause, law, generator or feature applies. Without any member, everywhere. */
export interface Scoped<P = unknown> {
  /** The features that must be under test. */
  needs?: readonly Need[];
  /** Whether an edition with these parameters has it at all. */
  when?(parameters: P): boolean;
  /** The ids of the clauses that it is built on. It falls away with any of them, as with an excepted ruling. */
  assumes?: readonly string[];
  /** Whether an engine that declares these values is held to it, given the edition and the features. */
  claimed?(declared: unknown, claims: Pick<Claims<P>, 'parameters' | 'features'>): boolean;
}

/** What one engine is held to. */
export interface Claims<P = unknown, D = unknown> {
  /** The edition's parameters. */
  parameters: P;
  /** The features under test. */
  features: ReadonlySet<string>;
  /** The `parameters` of the engine's handshake. */
  declared: D;
  /** Runs the edition's version of a clause's rule. */
  decide<R extends Rule>(clause: RuleClause<P, R>, ...args: ArgumentsOf<R, P>): ReturnType<R>;
  /** Whether the engine is held to a clause: the edition has it, it is claimed, and it is not excepted. */
  applies(clause: Pick<Clause<P>, 'id'>): boolean;
}

/** The items that an edition with these parameters has. */
export function inForce<P, T extends Scoped<P>>(items: readonly T[], parameters: P): T[] {
  return items.filter((item) => item.when?.(parameters) ?? true);
}

/** The needs of an item that these features do not meet. */
export function unmetNeeds(item: Pick<Scoped, 'needs'>, features: ReadonlySet<string>): Need[] {
  return (item.needs ?? []).filter((need) =>
    typeof need === 'string' ? !features.has(need) : !need.some((one) => features.has(one)),
  );
}

/** The ids of the rulings that an engine does not follow, from the `parameters` of its handshake. */
export function exceptedIn(declared: unknown): string[] {
  return listOf(recordOf(declared).except) as string[];
}

/** Whether an engine has taken an item out by what it declares. */
export function isLeftOut<P>(
  item: Scoped<P> & { id?: string },
  claims: Pick<Claims<P>, 'parameters' | 'features' | 'declared'>,
): boolean {
  const { declared } = claims;
  return (
    item.claimed?.(declared, claims) === false || exceptedIn(declared).some((id) => id === item.id)
  );
}

/** The features and clauses that an item needs, and that are not under test. */
export function lacking(item: Scoped, claims: Pick<Claims, 'features' | 'applies'>): Need[] {
  const unmet = unmetNeeds(item, claims.features);
  return unmet.length > 0 ? unmet : (item.assumes ?? []).filter((id) => !claims.applies({ id }));
}

/** The items that an engine is held to. */
export function applicable<P, T extends Scoped<P>>(
  items: readonly T[],
  claims: Omit<Claims<P>, 'decide'>,
): T[] {
  return inForce(items, claims.parameters).filter(
    (item) => lacking(item, claims).length === 0 && !isLeftOut(item, claims),
  );
}

/** Needs in words, such as `events and (combat or economy)`. */
export function describeNeeds(needs: readonly Need[]): string {
  const anyOf = (list: readonly string[]): string =>
    needs.length > 1 ? `(${list.join(' or ')})` : list.join(' or ');
  return needs.map((need) => (typeof need === 'string' ? need : anyOf(need))).join(' and ');
}

/** The values that an engine is held to: the edition's parameters, with those that it declared in their place. */
export function valuesOf<P>({
  parameters,
  declared,
}: Pick<Claims<P>, 'parameters' | 'declared'>): P {
  return { ...parameters, ...recordOf(declared) };
}
