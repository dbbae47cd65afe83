import { same } from './json.js';
import type { Fact, Mismatch } from './mismatch.js';

/** The values in which two lists of facts differ. */
export function mismatchesOf(expected: readonly Fact[], actual: readonly Fact[]): Mismatch[] {
  const pairs = new Map<string, Mismatch>();
  for (const [side, facts] of [
    ['expected', expected],
    ['actual', actual],
  ] as const) {
    for (const { subject, field, value } of facts) {
      const key = JSON.stringify([subject, field]);
      const pair = pairs.get(key) ?? { subject, field };
      // A fact that is given twice must not pass for one that is given once.
      pairs.set(key, {
        ...pair,
        [side]: side in pair ? [pair[side], value] : (value ?? undefined),
      });
    }
  }
  return [...pairs.values()].filter((pair) => !same(pair.expected, pair.actual));
}

/** One fact for each field of an object. */
export function factsOf(subject: string, fields: object): Fact[] {
  return Object.entries(fields).map(([field, value]: [string, unknown]) => ({
    subject,
    field,
    value,
  }));
}
