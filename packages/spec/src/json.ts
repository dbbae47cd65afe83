/** JSON with sorted keys, so that equal values give equal text. */
export function canonical(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? null);
  if (Array.isArray(value)) return `[${value.map(canonical).join(',')}]`;
  const record = value as Record<string, unknown>;
  const keys = Object.keys(record).filter((key) => record[key] !== undefined);
  const pairs = keys.sort().map((key) => `${JSON.stringify(key)}:${canonical(record[key])}`);
  return `{${pairs.join(',')}}`;
}

/** Whether two JSON values are equal. A key whose value is `undefined` counts as absent. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    for (let n = 0; n < a.length; n++) if (!same(a[n], b[n])) return false;
    return true;
  }
  if (!isRecord(a) || !isRecord(b)) return false;
  for (const key in a) if (!same(a[key], b[key])) return false;
  for (const key in b) if (!Object.hasOwn(a, key) && b[key] !== undefined) return false;
  return true;
}

/** Whether a JSON value is an object, and not a list or `null`. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Part of an answer as an object. Anything else reads as an empty one. */
export function recordOf(value: unknown): Record<string, unknown> {
  return isRecord(value) ? value : {};
}

/** Part of an answer as a list. Anything else reads as an empty one. */
export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** Part of an answer as a list of objects. */
export function rowsOf(value: unknown): Record<string, unknown>[] {
  return listOf(value).map(recordOf);
}

/** A part of a JSON Schema, or its root, with the definition that it refers to in place of the reference. */
export function mainOf(schema: unknown, part: unknown = schema): Record<string, unknown> {
  const { $ref, ...rest } = recordOf(part);
  const name = String($ref).replace('#/definitions/', '');
  return { ...recordOf(recordOf(recordOf(schema).definitions)[name]), ...rest };
}

/** A value as it is once it has been sent as JSON. It shares nothing with the original. */
export function copyOf<T>(value: T): T {
  return JSON.parse(JSON.stringify(value ?? null)) as T;
}
