import type { ArgumentsOf, Rule, RuleClause } from './clause.js';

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
}

/** Says where a clause, law, generator or feature applies. Without either member, everywhere. */
export interface Scoped<P = unknown> {
  /** The features that must be under test. */
  needs?: readonly Need[];
  /** Whether an edition with these parameters has it at all. */
  when?(parameters: P): boolean;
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

/** The items that are in force and whose needs are met. */
export function applicable<P, T extends Scoped<P>>(
  items: readonly T[],
  claims: Pick<Claims<P>, 'parameters' | 'features'>,
): T[] {
  return inForce(items, claims.parameters).filter(
    (item) => unmetNeeds(item, claims.features).length === 0,
  );
}

/** Needs in words, such as `events and (combat or economy)`. */
export function describeNeeds(needs: readonly Need[]): string {
  const anyOf = (list: readonly string[]): string =>
    needs.length > 1 ? `(${list.join(' or ')})` : list.join(' or ');
  return needs.map((need) => (typeof need === 'string' ? need : anyOf(need))).join(' and ');
}
