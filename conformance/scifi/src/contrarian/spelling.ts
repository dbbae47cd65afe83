import type { Readings } from './freedoms.js';

/** Leaves out the fields that are `undefined`, or writes them as `null`, which means the same. */
export function spell<T extends object>(take: Readings, fields: T): T {
  const spelled: Record<string, unknown> = {};
  for (const name in fields) {
    const value = fields[name];
    if (value !== undefined || take.absent === 'null') spelled[name] = value ?? null;
  }
  return spelled as T;
}

export const optionalList = <T>(take: Readings, list: T[]): T[] | undefined =>
  list.length === 0 && take.empty === 'absent' ? undefined : list;

export const anyOrder = <T>(take: Readings, list: T[]): T[] =>
  take.listOrder === 'reversed' ? list.toReversed() : list;

/** A positive value is never rounded to 0, which for a reserve would mean elimination. */
export const figure = (take: Readings, value: number): number =>
  take.precision === 'full' ? value : Math.round(value * 1e6) / 1e6 || value;
