import { isRecord, listOf, type Mismatch, recordOf, same, type Violation } from '@rulewright/spec';

/** The first word of the field that is wrong first. Its later words may name a player or a unit. */
export function fieldOf(violation: Violation | undefined): string | undefined {
  return violation?.mismatches[0]?.field.split(' ')[0];
}

/** In what way the first wrong value is wrong. Two bugs under one clause often differ in that. */
export function wayOf(violation: Violation): string | undefined {
  const [first] = violation.mismatches;
  return first && `${fieldOf(violation)} ${contrast(first.expected, first.actual)}`;
}

/** The parts of a record that are wrong, by their path, each with what was given there. */
function wrongParts({
  expected,
  actual,
}: Pick<Mismatch, 'expected' | 'actual'>): Map<string, unknown> {
  const parts = new Map<string, unknown>();
  for (const key of Object.keys({ ...recordOf(expected), ...recordOf(actual) })) {
    const part = { expected: recordOf(expected)[key], actual: recordOf(actual)[key] };
    if (isRecord(part.expected) && isRecord(part.actual))
      for (const [path, given] of wrongParts(part)) parts.set(`${key}.${path}`, given);
    else if (!same(part.expected, part.actual)) parts.set(key, part.actual);
  }
  return parts;
}

/** The first word that is right in a wrong record, such as the type of an event. */
function nameOf({ expected, actual }: Pick<Mismatch, 'expected' | 'actual'>): unknown {
  return Object.entries(recordOf(expected)).find(
    ([key, part]) => typeof part === 'string' && part === recordOf(actual)[key],
  )?.[1];
}

/**
 * If the first wrong value is a record that says what it is about, as an event does: the paths of
 * what is wrong in it. A table has none, since its keys are ids that change from scene to scene.
 */
export function partsOf({
  mismatches: [first],
}: Pick<Violation, 'mismatches'>): string[] | undefined {
  const parts = first && nameOf(first) !== undefined ? [...wrongParts(first).keys()] : [];
  return parts.length > 0 ? parts.sort() : undefined;
}

/** Whether two records of one name, such as two events of one type, are wrong in just the same parts. */
export function areWrongAlike(one: Violation, other: Violation): boolean {
  const [name, another] = [one, other].map(({ mismatches: [first = {}] }) => nameOf(first));
  return name === another && !!partsOf(one) && same(partsOf(one), partsOf(other));
}

/** Whether the right record was given several times. */
export function isRepeated({ mismatches: [first] }: Violation): boolean {
  const copies = listOf(first?.actual);
  const isCopy = (one: unknown): boolean => isRecord(one) && same(one, first?.expected);
  return copies.length > 1 && copies.every(isCopy);
}

/** Whether two records are wrong in wholly different parts, which one bug seldom brings about. */
export function areApart(parts: string[] | undefined, others: string[] | undefined): boolean {
  return !!parts && !!others && !parts.some((one) => others.includes(one));
}

/**
 * Whether all that is wrong in one record is wrong in another too: with the same wrong word, such as
 * a reason, or in the same place of a record that has the right words and the same clause.
 */
export function isAlsoWrongIn(one: Violation, other: Violation): boolean {
  const [parts, others] = [one, other].map(({ mismatches: [first = {}] }) => wrongParts(first));
  if (!parts?.size || !others) return false;
  const isWord = (given: unknown): boolean => typeof given === 'string';
  const isAkin = one.id === other.id && ![...others.values()].some(isWord);
  return [...parts].every(
    ([path, given]) => others.has(path) && (isWord(given) ? others.get(path) === given : isAkin),
  );
}

/** Whether one number is off the other way than another of its field, and by over ten times as much. */
export function dwarfs(one: Violation, other: Violation): boolean {
  const errorOf = ({ mismatches: [first] }: Violation): number =>
    typeof first?.actual === 'number' ? first.actual - Number(first.expected) : NaN;
  return fieldOf(one) === fieldOf(other) && errorOf(one) / errorOf(other) < -10;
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
