import type { Picture } from '@rulewright/spec';

/** The characters that are kept of one value. */
const LONGEST_VALUE = 400;

/**
 * Text in which some words are replaced, where they stand alone and not within a longer word.
 * @param letter - what a word is made of
 */
export function replaceWords(
  text: string,
  words: ReadonlyMap<string, string>,
  { source: letter }: RegExp,
): string {
  const present = [...words.keys()].filter((word) => word !== '' && text.includes(word));
  if (present.length === 0) return text;
  const anyOf = present
    .sort((a, b) => b.length - a.length)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'))
    .join('|');
  // What follows the apostrophe in "the Core's" is no word of its own.
  const alone = new RegExp(`(?<!${letter}|\\p{L}')(?:${anyOf})(?!${letter})`, 'gu');
  return text.replace(alone, (word) => words.get(word) ?? word);
}

/** Text in which the ids of a picture are replaced by their names. */
export function withNames(text: string, picture: Picture | undefined): string {
  return replaceWords(text, new Map(Object.entries(picture?.names ?? {})), /[\p{L}\p{N}_-]/u);
}

/**
 * A value in few characters, for people: `{damage: 2, hp: 0}`.
 * @param picture - whose names replace the ids in its texts and keys
 */
export function showValue(value: unknown, picture?: Picture): string {
  const show = (part: unknown): string => {
    if (part === undefined) return 'nothing';
    if (typeof part === 'string') {
      const text = withNames(part, picture);
      return /^[\d.-]*$|^(true|false|nothing)$/.test(text) ? `"${text}"` : text;
    }
    if (typeof part !== 'object' || part === null) return JSON.stringify(part);
    if (Array.isArray(part)) return `[${part.map(show).join(', ')}]`;
    const fields = Object.entries(part).filter(([, item]) => item !== undefined);
    return `{${fields.map(([key, item]) => `${withNames(key, picture)}: ${show(item)}`).join(', ')}}`;
  };
  const text = show(value);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

/** The first few of some names, with a count of the rest. */
export function someOf(names: readonly string[], most = 8): string {
  const rest = names.length > most ? ` and ${names.length - most} more` : '';
  return names.slice(0, most).join(', ') + rest;
}

/** Editions of one game, the oldest first, in few words: `arena-hero@0.2 to 0.6 and 0.11`. */
export function editionList(ids: readonly string[]): string {
  const following = (id = ''): string => id.replace(/\d+$/, (last) => String(Number(last) + 1));
  const runs: string[][] = [];
  for (const [n, id] of ids.entries()) {
    const short = n === 0 ? id : id.slice(id.indexOf('@') + 1);
    if (following(ids[n - 1]) === id) runs.at(-1)?.push(short);
    else runs.push([short]);
  }
  const parts = runs.flatMap((run) => (run.length > 2 ? `${run[0]} to ${run.at(-1)}` : run));
  return new Intl.ListFormat('en-GB').format(parts);
}
