import { isRecord, same, type Violation } from '@rulewright/spec';

/** The first word of the field that is wrong first. Its later words may name a player or a unit. */
export function fieldOf(violation: Violation | undefined): string | undefined {
  return violation?.mismatches[0]?.field.split(' ')[0];
}

/** In what way the first wrong value is wrong. Two bugs under one clause often differ in that. */
export function wayOf(violation: Violation): string | undefined {
  const [first] = violation.mismatches;
  return first && `${fieldOf(violation)} ${contrast(first.expected, first.actual)}`;
}

function contrast(expected: unknown, actual: unknown): string {
  if (expected === undefined || actual === undefined)
    return actual === undefined ? 'missing' : 'unexpected';
  if (typeof expected === 'number' && typeof actual === 'number')
    return actual > expected ? 'too high' : 'too low';
  if (!isRecord(expected) || !isRecord(actual))
    return typeof actual === 'boolean' ? String(actual) : 'wrong';
  const key = Object.keys({ ...expected, ...actual }).find(
    (one) => !same(expected[one], actual[one]),
  );
  return key === undefined ? 'wrong' : contrast(expected[key], actual[key]);
}
