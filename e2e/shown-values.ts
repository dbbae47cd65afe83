import { isRecord, same } from '@rulewright/spec';

/** Every object within a value, each with the key under which it stands. */
function* objectsIn(value, key) {
  if (isRecord(value)) yield [key, value];
  if (typeof value !== 'object' || value === null) return;
  for (const [name, part] of Object.entries(value)) yield* objectsIn(part, name);
}

/** The texts, numbers and keys within a value. */
function leavesOf(value) {
  if (typeof value !== 'object' || value === null) return value === undefined ? [] : [value];
  if (Array.isArray(value)) return value.flatMap(leavesOf);
  return Object.entries(value).flatMap(([key, part]) =>
    part === undefined ? [] : [key, ...leavesOf(part)],
  );
}

/** A report may round a number. */
const alike = (shown, real) =>
  shown === real || (typeof shown === 'number' && Math.abs(shown - real) < 1e-3);

/**
 * Whether a value that a report shows for a field is in an output, in the step and the object that
 * its subject names. A list or an object may be shown in short, but with nothing added.
 * @param fields - those that outputs have. Any other, such as a speed, is worked out and not read.
 */
export function isInOutput({ subject, field }, value, output, fields) {
  if (subject.startsWith('/')) {
    const path = [...subject.split('/').filter(Boolean), field];
    return same(
      path.reduce((part, key) => part?.[key], output),
      value,
    );
  }
  const [, start, step] = /^(?:(start)|step (\d+))/.exec(subject) ?? [];
  const scope = start ? output.start : step ? output.steps?.[step - 1] : output;
  if (value === undefined || (!fields.has(field) && !isRecord(value))) return true;
  // A place in `scifi` is two fields, and is told in words.
  if (field === 'position' && typeof value === 'string') return true;
  if (typeof value === 'object') {
    const real = leavesOf(scope);
    return leavesOf(value).every((leaf) => real.some((one) => alike(leaf, one)));
  }
  const id = subject.split(', ').at(-1);
  const all = [...objectsIn(scope)];
  const own = all.filter(([key, one]) => key === id || one.id === id);
  const holders = own.length > 0 ? own.flatMap(([, one]) => [...objectsIn(one)]) : all;
  return scope?.[field]?.[id] === value || holders.some(([, one]) => alike(value, one[field]));
}

/** The names of the fields that an edition's outputs have. */
export function fieldsOf({ schemas }) {
  return new Set(
    [...objectsIn(schemas.output)].flatMap(([key, one]) =>
      key === 'properties' ? Object.keys(one) : [],
    ),
  );
}
