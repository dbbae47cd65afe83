import type { Assessment } from '@rulewright/runner/pure';
import type { Style } from './style.js';

/** The notes and doubts of a result, as a list for a terminal. */
export function remarks(
  { doubts, notes }: Pick<Assessment, 'doubts' | 'notes'>,
  { wrap, colors }: Style,
): string[] {
  const bulleted = (bullet: string, text: string): string[] =>
    wrap(text, 2).map((line, n) => (n === 0 ? bullet + line.slice(1) : line));
  return [
    ...notes.flatMap((note) => bulleted('-', note)),
    ...doubts.flatMap((doubt) => bulleted(colors.yellow('?'), doubt)),
  ];
}
