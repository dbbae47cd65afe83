import { type Citation, groupBy, isRecord, recordOf, same } from '@rulewright/spec';
import type { BothSides, Outcome } from './diff-report.js';
import { type Divergence, placeOf } from './scene.js';

/**
 * The values to show for a change. What a judge expected may be a range, or may rest on the other
 * side's free choices, so it is shown only where the outputs bear it out. If that leaves nothing,
 * the outputs are compared as plain JSON.
 */
export function outcomesIn(outputs: BothSides<unknown>, found: readonly Divergence[]): Outcome[] {
  const plain = differences(outputs.old, outputs.new, []);
  const isBorneOut = ({ outcome, presumed }: Divergence): boolean =>
    presumed.every((side) => {
      const value = outcome[side];
      if (isRecord(value)) return contains(outputs[side], value);
      return plain.some((one) => same(one.old, outcome.old) && same(one.new, outcome.new));
    });
  const shown = found
    .filter((one) => !same(one.outcome.old, one.outcome.new) && isBorneOut(one))
    .map(({ outcome }) => outcome);
  return shown.length > 0 ? shown : plain;
}

/**
 * The values that verbs have changed, as the outputs have them. A judge stops at the first step that
 * differs, and so may say no more than that a new action was taken.
 */
export function deedsIn(outputs: BothSides<unknown>, deeds: readonly Citation[]): Outcome[] {
  const found = differences(outputs.old, outputs.new, []).flatMap((outcome) => {
    const path = [...outcome.subject.split('/'), outcome.field];
    const at = path.findIndex((part, n) =>
      deeds.some(
        ({ subject, fields }) =>
          subject?.split(', ').at(-1) === part && fields.includes(path[n + 1] ?? ''),
      ),
    );
    return at < 0
      ? []
      : { ...outcome, subject: path[at] as string, field: path.slice(at + 1).join('.') };
  });
  return [...groupBy(found, placeOf).values()].flatMap((all) => all.slice(0, 1));
}

/** Whether some object within a value has all the fields of another. */
function contains(whole: unknown, part: Record<string, unknown>): boolean {
  if (typeof whole !== 'object' || whole === null) return false;
  const matches = Object.entries(part).every(([key, item]) => same(recordOf(whole)[key], item));
  return matches || Object.values(whole).some((item) => contains(item, part));
}

/** Each place in which two values differ, by its path. A list of numbers, such as a cell, is one value. */
function differences(old: unknown, fresh: unknown, path: string[]): Outcome[] {
  if (same(old, fresh)) return [];
  const [a, b] = [partsOf(old), partsOf(fresh)];
  if (!a || !b) {
    const subject = `/${path.slice(0, -1).join('/')}`;
    return [{ subject, field: path.at(-1) ?? 'the output', old, new: fresh }];
  }
  const keys = new Set([...a.keys(), ...b.keys()]);
  return [...keys].flatMap((key) => differences(a.get(key), b.get(key), [...path, key]));
}

function partsOf(value: unknown): Map<string, unknown> | undefined {
  const nested = isRecord(value) || (Array.isArray(value) && value.every(isRecord));
  return nested ? new Map(Object.entries(value)) : undefined;
}
