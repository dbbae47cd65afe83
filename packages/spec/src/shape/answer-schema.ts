import { isRecord, listOf, recordOf } from '../json.js';
import { type Shape, shapeOf } from './places.js';

/** A value outside these is for a clause to refuse, which can say more than a schema. */
const BOUNDS = /^((exclusiveM|m)(in|ax)imum|m(in|ax)Items|uniqueItems)$/;

/** A schema in which each of its parts is changed, the innermost first. */
export function mapSchema(schema: unknown, change: (part: Shape) => object): object {
  const one = (part: unknown): unknown => (isRecord(part) ? mapSchema(part, change) : part);
  const entries = Object.entries(recordOf(schema)).map(([key, part]) => {
    if (['properties', 'definitions', '$defs'].includes(key))
      return [
        key,
        Object.fromEntries(Object.entries(recordOf(part)).map(([name, own]) => [name, one(own)])),
      ];
    if (!['items', 'additionalProperties', 'anyOf', 'oneOf', 'allOf'].includes(key))
      return [key, part];
    return [key, Array.isArray(part) ? part.map(one) : one(part)];
  });
  return change(Object.fromEntries(entries) as Shape);
}

/** The objects in which a field is there, and is neither false, empty text nor a number below 1. */
const having = (field: unknown): object => ({
  required: [field],
  properties: {
    [field as string]: { not: { anyOf: [{ enum: [false, ''] }, { type: 'number', maximum: 0 }] } },
  },
});

function requiredFields(root: object, { required, properties }: Shape): Shape[] {
  return listOf(required).map((name) => ({
    ...shapeOf(root, recordOf(properties)[name as string], undefined),
    name,
  }));
}

function untagged(fields: Shape[]): unknown[] {
  return fields.filter((one) => !(one.feature ?? one.while ?? one.unless)).map(({ name }) => name);
}

/**
 * The required fields of an object, without those that a tag lets an answer leave out.
 * @param root - the schema that references point into
 */
export function alwaysRequired(root: object, part: object): unknown[] {
  return untagged(requiredFields(root, part as Shape));
}

/** The least that an answer needs, to be compared by the tags in the schema of a right one. */
export function answerSchemaOf(output: object): object {
  return mapSchema(output, (part) => {
    const isTuple = Array.isArray(part.items);
    const loose = Object.entries(part).filter(([key]) => isTuple || !BOUNDS.test(key));
    const fields = requiredFields(output, part);
    const conditions = fields
      .filter((one) => !one.feature && (one.while ?? one.unless))
      .map((one) =>
        one.while
          ? { if: having(one.while), then: { required: [one.name] } }
          : { if: having(one.unless), else: { required: [one.name] } },
      );
    return {
      ...Object.fromEntries(loose),
      ...(fields.length > 0 && { required: untagged(fields) }),
      ...(conditions.length > 0 && { allOf: [...listOf(part.allOf), ...conditions] }),
    };
  });
}
