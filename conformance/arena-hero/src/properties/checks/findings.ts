import { type Finding, type Mismatch, same } from '@rulewright/spec';

/** The values in which two records differ. The first is what is expected of the second. */
export function contrast(subject: string, first: object, second: object): Mismatch[] {
  const [a, b] = [first, second] as Record<string, unknown>[];
  return Object.keys({ ...first, ...second })
    .filter((field) => !same(a?.[field], b?.[field]))
    .map((field) => ({
      subject,
      field: `${field} in the later run`,
      expected: a?.[field],
      actual: b?.[field],
    }));
}

export function findingOf(mismatches: Mismatch[]): Finding {
  return mismatches.length > 0 ? mismatches : 'held';
}
