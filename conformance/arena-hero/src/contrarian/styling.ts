import type { Board } from './board.js';
import type { FreedomWith } from './freedoms.js';

/** One JSON object of the answer. */
export type Fields = Record<string, unknown>;

/** Writes the answer's objects in one of the ways that mean the same. */
export function styler(
  { choose }: Board,
  absence: Extract<FreedomWith<'null'>, `absent-${string}`>,
): (source: object, optional: readonly string[], about: string | number) => Fields {
  return (source, optional, about) => {
    const values = source as Fields;
    const nulls = choose.reading(absence, about) === 'null';
    if (!nulls && choose.reading('key-order', about) === 'ascending') return values;
    const keys = Object.keys(values);
    if (nulls) keys.push(...optional.filter((key) => !(key in values)));
    const styled: Fields = {};
    for (const key of choose.arrange('key-order', keys, about)) styled[key] = values[key] ?? null;
    return styled;
  };
}
