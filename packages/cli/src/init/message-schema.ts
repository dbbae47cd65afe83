import {
  alwaysRequired,
  canonical,
  type Edition,
  isRecord,
  listOf,
  recordOf,
} from '@rulewright/spec';

export type Schema = Record<string, unknown>;

/** The schemas of all messages in one. Each reference in it has the form `#/definitions/<name>`. */
export interface MessageSchema {
  /** The names of the definitions that are whole messages, such as `Input`. */
  messages: string[];
  definitions: Record<string, Schema>;
}

/**
 * The keywords that shape a type, explain it or give its least value. The rest are left to the runner,
 * which says what is wrong and where. Generated checks would not, and formats need other libraries.
 */
const KEPT = ['type', 'enum', 'const', 'description', 'minItems', 'minimum'];
const NESTED = ['items', 'additionalProperties', 'anyOf', 'oneOf', 'allOf'];

/** Joins an edition's schemas, so that a definition that two messages share becomes one type. */
export function messageSchema({ messages, schemas, parameters }: Edition): MessageSchema {
  const { input, output } = schemas;
  const all = Object.entries({ input, output, ...messages?.(schemas, parameters) });
  const sources = all.filter(([message]) => message !== 'declared');
  const definitions = new Map<string, Schema>();
  const namesByShape = new Map<string, string>();
  const names = sources.map(([message]) => typeName(message));
  for (const name of names) definitions.set(name, {});

  for (const [message, source] of sources) {
    const root = followed(source, source);
    const define = (reference: string): string => {
      const target = pointedAt(source, reference);
      if (target === source || target === root) return typeName(message);
      const wanted = typeName(reference.replace(/.*[/#]/, ''));
      const shape = `${wanted} ${canonical(withAllItRefersTo(source, target))}`;
      let name = namesByShape.get(shape);
      if (name !== undefined) return name;
      for (name = wanted; definitions.has(name);) name = `${typeName(message)}${name}`;
      namesByShape.set(shape, name);
      // The name is taken first, since a definition may refer to itself.
      definitions.set(name, {}).set(name, simplified(source, target, define));
      return name;
    };
    definitions.set(typeName(message), simplified(source, root, define));
  }
  return { messages: names, definitions: Object.fromEntries(definitions) };
}

function typeName(text: string): string {
  const words = decodeURIComponent(text).match(/[A-Za-z0-9]+/g) ?? ['Part'];
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
}

/** The part of a schema that a reference names. One that leads elsewhere allows any value. */
function pointedAt(source: object, reference: string): unknown {
  if (!/^#(\/|$)/.test(reference)) return {};
  const keys = decodeURIComponent(reference).split('/').slice(1);
  return keys.reduce<unknown>(
    (node, key) => Object(node)[key.replaceAll('~1', '/').replaceAll('~0', '~')],
    source,
  );
}

function followed(source: object, node: unknown): unknown {
  const { $ref, properties } = recordOf(node);
  return typeof $ref === 'string' && !properties ? pointedAt(source, $ref) : node;
}

function withAllItRefersTo(source: object, node: unknown): unknown[] {
  const parts = new Set([node]);
  for (const part of parts) {
    simplified(source, part, (reference) => {
      parts.add(pointedAt(source, reference));
      return reference;
    });
  }
  return [...parts];
}

/** @param define - gives the name of the definition for a reference */
function simplified(source: object, node: unknown, define: (reference: string) => string): Schema {
  const schema = recordOf(node);
  const inner = (part: unknown): unknown =>
    Array.isArray(part)
      ? part.map(inner)
      : isRecord(part)
        ? simplified(source, part, define)
        : undefined;
  const properties = Object.entries(propertiesOf(schema)).map(([key, part]) => [
    key,
    simplified(source, part, define),
  ]);
  const entries = [
    ...KEPT.map((key) => [key, schema[key]]),
    ['required', Array.isArray(schema.required) ? alwaysRequired(source, schema) : undefined],
    ...NESTED.map((key) => [key, inner(schema[key])]),
    ['$ref', typeof schema.$ref === 'string' ? `#/definitions/${define(schema.$ref)}` : undefined],
    ['properties', properties.length > 0 ? Object.fromEntries(properties) : undefined],
  ];
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** The fields of an object, with those that it has only under a condition, which quicktype would drop. */
function propertiesOf(schema: Schema): Schema {
  const conditional = [schema, ...listOf(schema.allOf).map(recordOf)]
    .flatMap((part) => [part.then, part.else])
    .filter(isRecord)
    .flatMap((branch) => Object.entries(propertiesOf(branch)));
  const own = recordOf(schema.properties);
  const others = [...new Set(conditional.map(([key]) => key))]
    .filter((key) => !Object.hasOwn(own, key))
    .map((key) => [
      key,
      { anyOf: conditional.flatMap(([one, part]) => (one === key ? [part] : [])) },
    ]);
  return { ...own, ...Object.fromEntries(others) };
}
