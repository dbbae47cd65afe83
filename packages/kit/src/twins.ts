// Changes to a JSON value after which a game should go the same way.
import { type Dice, isRecord, type JsonPath, replacedAt, type Spot } from '@rulewright/spec';

/** A copy in which each part is changed, the innermost first. */
function mapped<T>(whole: T, change: (part: unknown) => unknown): T {
  return JSON.parse(JSON.stringify(whole), (_, part: unknown) => change(part)) as T;
}

/** A copy in which some words are replaced, wherever one is a whole text or a key. */
export function renamed<T>(whole: T, names: ReadonlyMap<string, string>): T {
  const nameOf = (word: string): string => names.get(word) ?? word;
  return mapped(whole, (part) => {
    if (typeof part === 'string') return nameOf(part);
    if (!isRecord(part)) return part;
    return Object.fromEntries(Object.entries(part).map(([key, item]) => [nameOf(key), item]));
  });
}

/** A copy in which each object with an `x` and a `y` is put somewhere else. */
export function withCellsMoved<T>(whole: T, move: (cell: Spot) => Spot): T {
  return mapped(whole, (part) =>
    isRecord(part) && typeof part.x === 'number' && typeof part.y === 'number'
      ? { ...part, ...move({ x: part.x, y: part.y }) }
      : part,
  );
}

/** A value in which some lists, and the keys of some objects, are reversed or shuffled. */
export function reordered<T>(whole: T, paths: readonly JsonPath[], dice: Dice): T {
  const mixed = <Item>(items: Item[]): Item[] =>
    dice.chance(0.5) ? items.toReversed() : dice.shuffle(items);
  // A path leads through the lists above it, so those come last.
  return paths
    .toSorted((a, b) => b.length - a.length)
    .reduce((all, path) => {
      const part = path.reduce((within: unknown, key) => Reflect.get(Object(within), key), all);
      if (Array.isArray(part)) return replacedAt(all, path, mixed(part));
      return isRecord(part)
        ? replacedAt(all, path, Object.fromEntries(mixed(Object.entries(part))))
        : all;
    }, whole);
}
