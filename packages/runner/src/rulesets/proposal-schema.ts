import {
  type Addition,
  type Edition,
  inForce,
  isRecord,
  listOf,
  mainOf,
  recordOf,
  type Suite,
} from '@rulewright/spec';
import { unknownName } from '../usage-error.js';
import { firstError } from '../files/validate.js';

const ID = '^[A-Za-z0-9][\\w.+-]{0,63}@[A-Za-z0-9][\\w.+-]{0,99}$';

/** What is wrong with a proposal, and the keys that lead to the place. */
export interface Flaw {
  /** The keys that lead to it. */
  path: string[];
  /** What is wrong. */
  message: string;
}

/** The schema of each parameter that a proposal for an edition may set. */
export function parameterSchemas({
  schemas,
  parameters,
}: Edition): Record<string, Record<string, unknown>> {
  const [described, values] = [
    recordOf(mainOf(schemas.parameters).properties),
    recordOf(parameters),
  ];
  return Object.fromEntries(
    Object.keys({ ...values, ...described }).map((name) => {
      const type = Array.isArray(values[name]) ? 'array' : typeof values[name];
      return [name, mainOf(schemas.parameters, described[name] ?? { type })];
    }),
  );
}

const NEW_PARAMETERS = {
  type: 'object',
  propertyNames: { pattern: '^[a-z][A-Za-z0-9]*$' },
  additionalProperties: {
    type: 'object',
    properties: {
      value: { type: ['number', 'boolean'] },
      description: { type: 'string' },
      minimum: { type: 'number' },
      maximum: { type: 'number' },
      type: { enum: ['integer', 'number', 'boolean'] },
    },
    required: ['value'],
    additionalProperties: false,
  },
};

/** What an action has beside its declaration, as a clause does. Those parts are checked as code. */
const CLAUSE_KEYS =
  'id title text needs when assumes claimed origin echoOf occasion at rule mistakes legal run act';

/** The schema of the declarations of one kind of new thing, by type. */
function declarationsSchema({ names, fields, required }: Addition, isClause: boolean): object {
  const code = isClause ? CLAUSE_KEYS.split(' ').map((key) => [key, {}]) : [];
  return {
    type: 'object',
    propertyNames: { pattern: names },
    additionalProperties: {
      type: 'object',
      // In this order, a misspelt key is told as that, and not as one that is missing.
      allOf: [
        { properties: { ...fields, ...Object.fromEntries(code) }, additionalProperties: false },
        { required },
      ],
    },
  };
}

/**
 * The JSON Schema of a proposal file, for any edition of a suite's ruleset.
 * @param withCode - whether it has what only a module can make use of
 */
export function proposalSchema({ edition, laws }: Suite, withCode = false): object {
  const additions = Object.entries(edition.additions ?? {})
    .filter(([kind]) => withCode || kind === 'units')
    .map(([kind, addition]) => [kind, declarationsSchema(addition, kind === 'actions')]);
  const closed = (description: string, properties: object): Record<string, unknown> => ({
    description,
    type: ['object', 'null'],
    properties,
    additionalProperties: false,
  });
  const remove = {
    type: 'array',
    items: laws.length > 0 && { enum: laws.map(({ id }) => id) },
    uniqueItems: true,
  };
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: `A Rulewright proposal for ${edition.id.split('@')[0]}`,
    type: 'object',
    properties: {
      $schema: { type: 'string' },
      format: { description: 'The version of this file format.', enum: [1] },
      base: {
        description: 'The edition that it changes, or the path of a proposal or a ruleset.',
        type: 'string',
      },
      id: {
        description: "Its own ruleset id. By default, the base's with the file's name after a +.",
        type: 'string',
        pattern: ID,
      },
      summary: { description: 'What it changes, in a line.', type: ['string', 'null'] },
      parameters: closed('The numbers and switches that it changes.', parameterSchemas(edition)),
      ...Object.fromEntries(additions),
      ...(withCode && { newParameters: NEW_PARAMETERS }),
      laws: closed('Under `remove`, the laws that it breaks on purpose.', { remove }),
    },
    required: ['base'],
    additionalProperties: false,
  };
}

/** The values that a schema allows, in words. */
export function allowedBy(schema: Record<string, unknown>): string {
  const { type, minimum: min, maximum: max } = schema;
  if (schema.enum) return listOf(schema.enum).join(' or ');
  if (schema.pattern === ID) return 'a name and a version, such as long-bows@1';
  const nouns: Record<string, unknown> = {
    integer: 'a whole number',
    number: 'a number',
    boolean: 'true or false',
    string: 'text',
    array: 'a list',
  };
  const noun =
    nouns[String([type].flat()[0])] ?? 'lines of "name: value", with a space after each colon';
  const from = min === undefined ? '' : ` from ${min}`;
  return `${noun}${from}${max === undefined ? '' : `${from ? '' : ' up'} to ${max}`}`;
}

/** What is wrong with the data of a proposal for a suite, if anything is. */
export function proposalFlaw(
  base: Suite,
  data: Record<string, unknown>,
  withCode = false,
): Flaw | undefined {
  const { edition } = base;
  const error = firstError(proposalSchema(base, withCode), data);
  if (!error) {
    const values = recordOf(data.parameters);
    const odd = Object.keys(values).find(
      (name) => typeof values[name] === 'number' && !Number.isFinite(values[name]),
    );
    if (odd) return { path: ['parameters', odd], message: `${odd} must be a finite number.` };
    const message = edition.contradiction?.({ ...recordOf(edition.parameters), ...values });
    const named = Object.keys(values).filter((name) => message?.includes(name));
    return message === undefined
      ? undefined
      : { path: ['parameters', ...named.slice(0, 1)], message };
  }
  const path = error.instancePath.split('/').slice(1);
  const schema = recordOf(error.parentSchema);
  const { additionalProperty: key } = error.params as { additionalProperty?: string };
  if (error.propertyName !== undefined) {
    const like = base.edition.additions?.[path[0] as 'units']?.names.includes('A-Z')
      ? 'HEAVY_TANK'
      : 'heavy-tank';
    const message = `"${error.propertyName}" will not do as a name. Write it like ${path[0] === 'newParameters' ? 'coreArmour' : like}.`;
    return { path: [...path, error.propertyName], message };
  }
  if (error.keyword === 'required' && path.length > 0)
    return { path, message: `${path.at(-1)} needs "${error.params.missingProperty}".` };
  if (
    path.length === 0 &&
    ['newParameters', 'actions', 'events'].includes(key ?? '') &&
    !withCode
  ) {
    const message = `"${key}" needs rules that use it, and so a module. "rulewright propose --out proposal.ts" writes one.`;
    return { path: [key ?? ''], message };
  }
  if (key !== undefined) {
    const stray = path.length === 0 && Object.hasOwn(parameterSchemas(edition), key.trim());
    const kind = path[0] === 'parameters' ? `parameter of ${edition.id} called` : 'key';
    const listing =
      path.length > 1
        ? `Choose from ${Object.keys(recordOf(schema.properties)).join(', ')}.`
        : `"rulewright list ${edition.base ? '<proposal>' : edition.id}" shows them all.`;
    const message = stray
      ? `${key.trim()} belongs under "parameters:", indented with plain spaces.`
      : unknownName(kind, key, Object.keys(recordOf(schema.properties)), listing).message;
    return { path: [...path, key], message };
  }
  if (path[0] === 'laws' && path.length > 2) {
    const ids = inForce(base.laws, edition.parameters).map(({ id }) => id);
    return { path, message: unknownName('law to remove called', String(error.data), ids).message };
  }
  const name = path.at(-1) ?? 'It';
  const plain = ['type', 'minimum', 'maximum', 'enum', 'pattern'].includes(error.keyword);
  return {
    path,
    message: `${name} ${plain ? `must be ${allowedBy(schema)}` : error.message}, but is ${told(error.data)}.`,
  };
}

function told(value: unknown): string {
  if (value === null || value === undefined) return 'empty';
  if (typeof value === 'string') return `the text ${JSON.stringify(value.slice(0, 80))}`;
  return Array.isArray(value) ? 'a list' : isRecord(value) ? 'a mapping' : String(value);
}
