import { distance } from 'fastest-levenshtein';

/** An option or a file that the user named is wrong. Its message is written for them. */
export class UsageError extends Error {
  /** The name of the class. */
  override readonly name = 'UsageError';
}

/** An error for a name that is none of the known ones, which suggests the nearest. */
export function unknownName(
  kind: string,
  name: string,
  known: readonly string[],
  listing = 'See "rulewright list <edition>".',
): UsageError {
  const typed = name.slice(0, 200).toLowerCase();
  const letters = (text: string): string => [...text].sort().join('');
  const cost = (one: string): number =>
    typed.replace(/[-_ ]/g, '') === one.replace(/[-_]/g, '')
      ? 0
      : (typed.length > 2 && one.includes(typed)) || letters(typed) === letters(one)
        ? 0.5
        : distance(typed, one);
  const [nearest] = known.toSorted((a, b) => cost(a.toLowerCase()) - cost(b.toLowerCase()));
  const near =
    nearest !== undefined && cost(nearest.toLowerCase()) <= Math.max(2, typed.length / 3);
  const choices = known.length <= 12 ? `Choose from ${known.join(', ')}.` : listing;
  const hint = near ? `Did you mean "${nearest}"? ` : '';
  return new UsageError(`There is no ${kind} "${name.slice(0, 200)}". ${hint}${choices}`);
}
