import type { Clause } from './clause.js';
import type { Edition, Schemas } from './edition.js';
import { copyOf, mainOf, recordOf } from './json.js';

/** The kinds of thing that a proposal can add to a game, each by the name of its type. */
export const ADDABLE = ['units', 'actions', 'events'] as const;

/** One of {@link ADDABLE}. */
export type Addable = (typeof ADDABLE)[number];

/** How a game takes in one kind of new thing. */
export interface Addition {
  /** A regular expression for the name of a type. */
  names: string;
  /** The types that the game has itself. */
  taken: readonly string[];
  /**
   * The JSON Schema of each field of a declaration. A number becomes a parameter, such as `scoutHp` for
   * the `hp` of `SCOUT`. One that is left out has its `default`.
   */
  fields: Readonly<Record<string, Record<string, unknown>>>;
  /** The fields that must be given. */
  required?: readonly string[];
  /** Makes the clause of a declaration that is not a clause itself. */
  clause?(type: string, declaration: object): Clause<never>;
  /** Enters a type in a copy of the schemas. */
  enter(type: string, schemas: Schemas): void;
}

/** A parameter that a proposal brings in. */
export interface NewParameter<Value = number | boolean> {
  /** The value that the proposal gives it. */
  value: Value;
  /** What it means, in a line. */
  description?: string;
  /** The lowest value that a further proposal may set. */
  minimum?: number;
  /** The highest. */
  maximum?: number;
  /** @defaultValue `integer` for a whole number */
  type?: 'integer' | 'number' | 'boolean';
}

/** The declarations that proposals have added, by kind and by type. */
export type Added = Readonly<Record<Addable, Readonly<Record<string, object>>>>;

/** Rules, generators and pictures all get the parameters, so the declarations travel with those. */
const ADDED = Symbol.for('rulewright.added');

const NOTHING: Added = { units: {}, actions: {}, events: {} };

/** What proposals have added to the edition that has these parameters. */
export function addedTo(parameters: unknown): Added {
  return (parameters as Record<symbol, Added> | undefined)?.[ADDED] ?? NOTHING;
}

/** The parameter that holds one number of a type: `heavyTankHp` for the `hp` of `HEAVY_TANK`. */
export function parameterOf(type: string, field: string): string {
  const words = [...type.toLowerCase().split(/[_-]/), field];
  return words.map((word, n) => (n === 0 ? word : capitalized(word))).join('');
}

/** One number of an added type. */
export function numberOf(parameters: unknown, type: string, field: string): number {
  return recordOf(parameters)[parameterOf(type, field)] as number;
}

/** A type as a sentence has it: `Heavy Tank` for `HEAVY_TANK`. */
export function titleOfType(type: string): string {
  return type.toLowerCase().split(/[_-]/).map(capitalized).join(' ');
}

const capitalized = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** A definition within a schema, for {@link Addition.enter} to change. */
export function definitionIn(
  schema: object,
  name: string,
): { enum: string[]; properties: Record<string, object> } {
  return recordOf(recordOf(schema).definitions)[name] as ReturnType<typeof definitionIn>;
}

/**
 * An edition with more parameters.
 * @throws if it has one of them already.
 */
export function withParameters(
  edition: Edition,
  parameters: Readonly<Record<string, NewParameter>>,
): Edition {
  const values = { ...recordOf(edition.parameters) };
  const schema = copyOf(edition.schemas.parameters ?? { type: 'object' });
  const main = mainOf(schema);
  const described = (main.properties ??= {}) as Record<string, unknown>;
  for (const [name, { value, ...range }] of Object.entries(parameters)) {
    if (Object.hasOwn(values, name) || Object.hasOwn(described, name)) {
      const message = `${edition.id} has a parameter ${name} already. Set it under "parameters".`;
      throw Object.assign(new Error(message), { near: name });
    }
    values[name] = value;
    described[name] = { type: Number.isInteger(value) ? 'integer' : typeof value, ...range };
  }
  Object.assign(values, { [ADDED]: { ...addedTo(values) } });
  return { ...edition, parameters: values, schemas: { ...edition.schemas, parameters: schema } };
}

/**
 * An edition with a new type in its parameters and its schemas.
 * @throws if the game takes in no such thing, or has that type already.
 */
export function withType(
  edition: Edition,
  kind: Addable,
  type: string,
  declaration: object,
): Edition {
  const addition = edition.additions?.[kind];
  const added = addedTo(edition.parameters);
  const isTaken = addition?.taken.includes(type) || Object.hasOwn(added[kind], type);
  if (!addition || isTaken) {
    const message = `${edition.id} ${isTaken ? `has ${type} already` : `takes no new ${kind}`}.`;
    throw Object.assign(new Error(message), { near: type });
  }
  const numbers = Object.entries(addition.fields)
    .filter(([, schema]) => schema.type === 'integer' || schema.type === 'number')
    .flatMap(([field, { default: usual, description, ...range }]) => {
      const value = (recordOf(declaration)[field] ?? usual) as number | undefined;
      const meaning = `${titleOfType(type)}: ${description}`;
      const parameter = { ...range, value, description: meaning };
      return value === undefined ? [] : [[parameterOf(type, field), parameter] as const];
    });
  const more = withParameters(edition, Object.fromEntries(numbers) as Record<string, NewParameter>);
  const schemas = copyOf(more.schemas);
  addition.enter(type, schemas);
  const declarations = { ...added, [kind]: { ...added[kind], [type]: declaration } };
  return { ...more, schemas, parameters: { ...recordOf(more.parameters), [ADDED]: declarations } };
}
