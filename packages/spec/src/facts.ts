import { same } from './json.js';
import type { Fact, Mismatch } from './mismatch.js';

/** The values in which two lists of facts differ. */
export function mismatchesOf(expected: readonly Fact[], actual: readonly Fact[]): Mismatch[] {
  const pairs = new Map<string, Mismatch>();
  const lenient = new Map<string, Fact>();
  for (const [side, facts] of [
    ['expected', expected],
    ['actual', actual],
  ] as const) {
    for (const fact of facts) {
      const { subject, field, value } = fact;
      const key = JSON.stringify([subject, field]);
      if (fact.conditional ?? fact.tolerance) lenient.set(key, fact);
      const pair = pairs.get(key) ?? { subject, field };
      // A fact that is given twice must not pass for one that is given once.
      pairs.set(key, {
        ...pair,
        [side]: side in pair ? [pair[side], value] : (value ?? undefined),
      });
    }
  }
  return [...pairs]
    .filter(
      ([key, pair]) => !same(pair.expected, pair.actual) && !isExcused(pair, lenient.get(key)),
    )
    .map(([, pair]) => pair);
}

function isExcused(pair: Mismatch, { conditional, tolerance = 0 }: Partial<Fact> = {}): boolean {
  const { expected, actual } = pair;
  if (conditional && !('expected' in pair && 'actual' in pair)) return true;
  return (
    typeof expected === 'number' &&
    typeof actual === 'number' &&
    Math.abs(expected - actual) <= tolerance
  );
}

/** One fact for each field of an object. */
export function factsOf(subject: string, fields: object): Fact[] {
  return Object.entries(fields).map(([field, value]: [string, unknown]) => ({
    subject,
    field,
    value,
  }));
}
