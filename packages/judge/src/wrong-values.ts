import { isRecord } from '@rulewright/spec';

/** One way to get a value wrong. */
export interface Change {
  /** Such as `one more`. */
  name: string;
  /** Gives the wrong value. A value of another kind is left as it is. */
  of(value: unknown): unknown;
}

/** The keys that lead to a part of a value. */
export type Path = readonly string[];

/** A whole number is off by one, and a fraction by this share of itself. */
const FRACTION_OFF = 0.1;

const off = (sign: 1 | -1, name: string): Change => ({
  name,
  of: (value) =>
    typeof value === 'number'
      ? value + sign * (Number.isInteger(value) ? 1 : Math.abs(value) * FRACTION_OFF)
      : value,
});

export const TOO_HIGH = off(1, 'too high');
export const TOO_LOW = off(-1, 'too low');

export const TURNED: Change = {
  name: 'turned round',
  of: (value) => (typeof value === 'boolean' ? !value : value),
};

const SHORT: Change = {
  name: 'one item short',
  of: (value) => (Array.isArray(value) ? value.slice(0, -1) : value),
};

/** The ways to get a number, a truth value or a list wrong. */
export function changesOf(value: unknown): Change[] {
  if (typeof value === 'number') return Number.isFinite(value) ? [TOO_HIGH, TOO_LOW] : [];
  if (typeof value === 'boolean') return [TURNED];
  return Array.isArray(value) && value.length > 0 ? [SHORT] : [];
}

/** Whether a value is plain data, and no instance of a class. */
export function isPlain(value: unknown): value is Record<string, unknown> {
  return isRecord(value) && Object.getPrototypeOf(value) === Object.prototype;
}

/** A copy of a value in which one part is changed. */
export function changedAt(value: unknown, [key, ...rest]: Path, change: Change): unknown {
  if (key === undefined) return change.of(value);
  if (!isPlain(value) || !(key in value)) return value;
  return { ...value, [key]: changedAt(value[key], rest, change) };
}

/** A wrong value in which each wrong number is at least twice the right one, or at most half of it. */
export function exaggerated(right: unknown, wrong: unknown): unknown {
  if (isPlain(right) && isPlain(wrong))
    return Object.fromEntries(
      Object.entries(wrong).map(([key, value]) => [key, exaggerated(right[key], value)]),
    );
  if (typeof right !== 'number' || typeof wrong !== 'number' || wrong === right) return wrong;
  const half = Math.abs(right) / 2;
  const down = Number.isInteger(right) ? Math.ceil(half) : half;
  return wrong > right ? Math.max(wrong, right + Math.abs(right)) : Math.min(wrong, right - down);
}

/** A stand-in for some data, which tells of each part that is read from it. */
export function watched(
  value: unknown,
  onRead: (path: Path, part: unknown) => void,
  path: Path = [],
): unknown {
  if (isPlain(value)) {
    const get = (_: object, key: string | symbol): unknown =>
      typeof key === 'string'
        ? watched(value[key], onRead, [...path, key])
        : Reflect.get(value, key);
    return new Proxy({ ...value }, { get });
  }
  onRead(path, value);
  return value;
}
