import { isRecord, listOf, recordOf, same } from '../json.js';

/** The part of a JSON Schema that describes one value, with no reference or union left at its top. */
export type Shape = Readonly<Record<string, unknown>>;

/** The keys that lead to a part of a JSON value. */
export type JsonPath = readonly (string | number)[];

/** One part of a value, with what its schema says of it. */
export interface Place {
  /** It is empty for the whole value. */
  path: JsonPath;
  /** What is there. */
  value: unknown;
  /** It is empty where the schema says nothing. */
  shape: Shape;
  /** The place of the object or list that holds it. */
  holder?: Place;
}

/**
 * What a schema says of a value. Of a union, that is the form which the value has, with all `forms` beside it.
 * @param root - the schema that references point into
 */
export function shapeOf(root: object, part: unknown, value: unknown): Shape {
  const node = recordOf(part);
  const { $ref, anyOf, oneOf = anyOf } = node;
  if (typeof $ref !== 'string' && oneOf === undefined) return node;
  const own = Object.entries(node).filter(([key]) => !['$ref', 'anyOf', 'oneOf'].includes(key));
  if (typeof $ref === 'string') {
    const keys = decodeURIComponent($ref).split('/').slice(1);
    const target = keys.reduce((within: unknown, key) => recordOf(within)[key], root);
    return { ...shapeOf(root, target, value), ...Object.fromEntries(own) };
  }
  const forms = listOf(oneOf).map((form) => shapeOf(root, form, value));
  const fitting = forms.filter((form) => hasForm(root, form, value));
  const known = (form: Shape): number =>
    Object.keys(recordOf(form.properties)).filter((key) => key in recordOf(value)).length;
  return { ...fitting.sort((a, b) => known(b) - known(a))[0], forms, ...Object.fromEntries(own) };
}

/** The values that a shape is limited to, if it is. */
export function valuesIn(shape: Shape): unknown[] {
  return 'const' in shape ? [shape.const] : listOf(shape.enum);
}

function hasForm(root: object, form: Shape, value: unknown): boolean {
  const type = Array.isArray(value) ? 'array' : typeof value;
  const types = [form.type ?? type].flat().map((one) => (one === 'integer' ? 'number' : one));
  const allows = (shape: Shape, item: unknown): boolean =>
    valuesIn(shape).length === 0 || valuesIn(shape).some((one) => same(one, item));
  return (
    types.includes(type) &&
    allows(form, value) &&
    listOf(form.required).every((key) => {
      const item = recordOf(value)[key as string];
      return item !== undefined && allows(shapeWithin(root, form, key as string, item), item);
    })
  );
}

/** What a shape says of one of its fields or items. */
export function shapeWithin(
  root: object,
  shape: Shape,
  key: string | number,
  item: unknown,
): Shape {
  const { items, additionalProperties } = shape;
  const fields = recordOf(shape.properties);
  if (typeof key === 'number')
    return shapeOf(root, Array.isArray(items) ? items[key] : items, item);
  return shapeOf(root, Object.hasOwn(fields, key) ? fields[key] : additionalProperties, item);
}

/** Every part of a value, the outermost first. */
export function placesIn(schema: object, whole: unknown): Place[] {
  const places: Place[] = [{ path: [], value: whole, shape: shapeOf(schema, schema, whole) }];
  // A list is also walked through what is added to it on the way.
  for (const holder of places) {
    const { value: within, path } = holder;
    const entries = Array.isArray(within) ? within.entries() : Object.entries(recordOf(within));
    for (const [key, value] of entries) {
      if (value === undefined) continue;
      const shape = shapeWithin(schema, holder.shape, key, value);
      places.push({ path: [...path, key], value, shape, holder });
    }
  }
  return places;
}

/** A value with one part replaced, or left out if that is `undefined`. It shares all other parts with the original. */
export function replacedAt<T>(whole: T, [key, ...rest]: JsonPath, part: unknown): T {
  if (key === undefined) return part as T;
  const item = replacedAt((whole as Record<string, unknown> | undefined)?.[key], rest, part);
  if (Array.isArray(whole))
    return whole.toSpliced(Number(key), 1, ...(item === undefined ? [] : [item])) as T;
  const entries = Object.entries({ ...(isRecord(whole) && whole), [key]: item });
  return Object.fromEntries(entries.filter(([, one]) => one !== undefined)) as T;
}
