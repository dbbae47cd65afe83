// The fields whose types say that they belong to a feature.
import { listOf } from '../json.js';
import { mapSchema } from './answer-schema.js';
import { placesIn, replacedAt } from './places.js';

const tagged = new WeakMap<object, string[]>();

/** The features to which some field of a schema belongs. */
export function featuresTagged(schema: object): string[] {
  if (!tagged.has(schema)) {
    const found = new Set<string>();
    mapSchema(schema, (part) => {
      if (typeof part.feature === 'string') found.add(part.feature);
      return part;
    });
    tagged.set(schema, [...found]);
  }
  return tagged.get(schema) ?? [];
}

/** The features whose fields a value has. An empty list counts as absent. */
export function featuresIn(schema: object, value: unknown): string[] {
  if (featuresTagged(schema).length === 0) return [];
  const used = placesIn(schema, value).filter(
    (one) => one.shape.feature && (!Array.isArray(one.value) || one.value.length > 0),
  );
  return [...new Set(used.map(({ shape }) => shape.feature as string))];
}

/**
 * A value without the fields of other features than these.
 * @param keepsLists - whether a list that the schema requires is emptied instead
 */
export function withOnly<T>(
  features: ReadonlySet<string>,
  schema: object,
  value: T,
  keepsLists = false,
): T {
  if (featuresTagged(schema).every((one) => features.has(one))) return value;
  return placesIn(schema, value)
    .filter(({ shape }) => shape.feature && !features.has(shape.feature as string))
    .reduceRight((whole, { path, holder, value: part }) => {
      const isNeeded = keepsLists && listOf(holder?.shape.required).includes(path.at(-1));
      return replacedAt(whole, path, isNeeded && Array.isArray(part) ? [] : undefined);
    }, value);
}
