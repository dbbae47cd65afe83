import type { Replayed } from '@rulewright/runner';
import { groupBy } from '@rulewright/spec';
import { failureBlocks } from './failure-text.js';
import { plainLine } from './plain-text.js';
import { remarks } from './remarks.js';
import { counted, paragraphs, type Style, styleOf, type TerminalOptions } from './style.js';

function outcomeLine({ id, outcome, failures }: Replayed, { colors }: Style): string {
  const others = [...new Set(failures.map((one) => one.id))].join(', ');
  const [paint, text] = (
    {
      fixed: [colors.green, `✓ ${id} is fixed.`],
      'still-failing': [colors.red, `✗ ${id} still fails.`],
      'other-failure': [colors.red, `✗ The case of ${id} now fails ${others}.`],
      untried: [colors.yellow, `? ${id} could not be tried.`],
    } as const
  )[outcome];
  return paint(plainLine(text));
}

/** What `replay` found of one counterexample, for a terminal. */
export function terminalReplay(result: Replayed, options: TerminalOptions = {}): string {
  const style = styleOf(options);
  return paragraphs([
    ...result.failures.flatMap((failure) => failureBlocks(failure, style)),
    remarks({ ...result, notes: [] }, style),
    [outcomeLine(result, style)],
  ]);
}

/**
 * What `replay` found of several, in sum.
 * @param total - how many there are, those that it never came to included
 */
export function terminalReplays(
  results: readonly Replayed[],
  total: number,
  options: TerminalOptions = {},
): string {
  if (total === 0) return 'There is no failure to replay.\n';
  const style = styleOf(options);
  const byOutcome = groupBy(results, ({ outcome }) => outcome);
  const count = (outcome: Replayed['outcome']): number => byOutcome.get(outcome)?.length ?? 0;
  const sums = Object.entries({
    fixed: count('fixed'),
    'still failing': count('still-failing'),
    'failing another rule': count('other-failure'),
    'not tried': count('untried') + total - results.length,
  }).flatMap(([words, sum]) => (sum > 0 ? `${sum} ${words}` : []));
  return `\n${paragraphs([
    [
      `Of ${counted(total, 'counterexample')}: ${sums.join(', ')}.`,
      ...results.map((one) => `  ${outcomeLine(one, style)}`),
    ],
  ])}`;
}
