// Simpler versions of a value, which follow from its schema alone.
import {
  groupBy,
  isRecord,
  listOf,
  type Place,
  placesIn,
  recordOf,
  replacedAt,
  valuesIn,
} from '@rulewright/spec';
import { shorter } from './shorter.js';

/** The ids of the items of a list whose shape has a `key`. */
export function idsAt({ shape, value }: Pick<Place, 'shape' | 'value'>): unknown[] {
  const { key } = shape;
  return typeof key === 'string' ? listOf(value).map((item) => recordOf(item)[key]) : [];
}

/** A value without the entries that are under some ids, and without the items of lists that name one. */
function withoutMentions(value: unknown, ids: readonly unknown[]): unknown {
  const names = ids.filter((id) => typeof id === 'string');
  const mentions = (item: unknown): boolean =>
    [item, ...Object.values(recordOf(item))].some((one) => names.includes(one as string));
  if (Array.isArray(value))
    return value.filter((item) => !mentions(item)).map((item) => withoutMentions(item, ids));
  if (!isRecord(value)) return value;
  const kept = Object.entries(value).filter(([key]) => !ids.map(String).includes(key));
  return Object.fromEntries(kept.map(([key, item]) => [key, withoutMentions(item, ids)]));
}

/** Without some items of a list. An item with an id takes along what names it. */
export function* fewerItems<T>(schema: object, whole: T): Generator<T> {
  for (const place of placesIn(schema, whole)) {
    const { value, shape, path } = place;
    if (!Array.isArray(value) || Array.isArray(shape.items)) continue;
    for (const fewer of shorter(value)) {
      if (fewer.length < Number(shape.minItems ?? 0)) continue;
      const left = idsAt({ shape, value: fewer });
      const gone = idsAt(place).filter((id) => !left.includes(id));
      const version = replacedAt(whole, path, fewer);
      yield gone.length > 0 ? (withoutMentions(version, gone) as T) : version;
    }
  }
}

/** Without one field that the schema does not require. */
export function* fewerFields<T>(schema: object, whole: T): Generator<T> {
  for (const { path, holder } of placesIn(schema, whole)) {
    if (isRecord(holder?.value) && !listOf(holder.shape.required).includes(path.at(-1)))
      yield replacedAt(whole, path, undefined);
  }
}

/** The number that is nearest to 0 among those that a place allows. */
function plainestAt({ shape }: Place): number {
  const { minimum = -Infinity, maximum = Infinity, exclusiveMinimum } = shape;
  const least =
    exclusiveMinimum === undefined ? Number(minimum) : Math.floor(Number(exclusiveMinimum)) + 1;
  return Math.min(Number(maximum), Math.max(least, 0));
}

const isFreeNumber = ({ value, shape }: Place): boolean =>
  typeof value === 'number' && valuesIn(shape).length === 0 && !shape.multipleOf;

/** With all numbers of one name lowered together, which moves a whole scene. */
export function* lowerTogether<T>(schema: object, whole: T): Generator<T> {
  const numbers = placesIn(schema, whole).filter(isFreeNumber);
  for (const alike of groupBy(numbers, ({ path }) => path.at(-1)).values()) {
    const room = alike.reduce(
      (least, one) => Math.min(least, Number(one.value) - plainestAt(one)),
      Infinity,
    );
    for (const by of alike.length > 1 && room >= 1 ? new Set([Math.floor(room), 1]) : [])
      yield alike.reduce(
        (all, { path, value }) => replacedAt(all, path, Number(value) - by),
        whole,
      );
  }
}

/** With one number nearer to 0, one word earlier in its list, or one truth value false. */
export function* plainerValues<T>(schema: object, whole: T): Generator<T> {
  for (const place of placesIn(schema, whole)) {
    const { value, shape, path } = place;
    const listed = valuesIn(shape);
    const others = listed.slice(0, Math.max(0, listed.indexOf(value)));
    if (value === true && listed.length === 0) others.push(false);
    if (isFreeNumber(place)) {
      const [home, gap] = [plainestAt(place), Number(value) - plainestAt(place)];
      const steps = [0, Math.sign(gap), gap / 2, gap - Math.sign(gap), gap].map(Math.trunc);
      for (const step of new Set(steps))
        if (Math.abs(step) < Math.abs(gap)) others.push(home + step);
    }
    for (const other of others) yield replacedAt(whole, path, other);
  }
}
