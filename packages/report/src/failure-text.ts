import type { Failure } from '@rulewright/runner/pure';
import { baselineEntryOf, mismatchRows, remarksOn, stderrOf } from './failure-words.js';
import { plainLine } from './plain-text.js';
import { sideBySide } from './side-by-side.js';
import type { Style } from './style.js';

/** One failure: the rule, the scene, what was expected, and how to see it again. */
export function failureBlocks(failure: Failure, style: Style, replay?: string): string[][] {
  const { colors, wrap } = style;
  const { id, rule, picture, otherPictures = [], source, known } = failure;
  const stderr = stderrOf(failure);
  const entry = baselineEntryOf(failure);
  const heading = known
    ? colors.yellow(`✗ ${plainLine(id)} (in the baseline)`)
    : colors.red(`✗ ${plainLine(id)}`);
  return [
    [colors.bold(heading), ...wrap(rule, 2), ...(source ? wrap(`at ${source}`, 2) : [])],
    sideBySide([picture ?? [], otherPictures].flat(), style),
    remarksOn(failure).flatMap((text) => wrap(text, 2)),
    ...mismatchBlocks(failure, style),
    stderr.length > 0
      ? ['  Its standard error:', ...stderr.map((line) => colors.dim(`  | ${line}`))]
      : [],
    // It is to be copied, and so is not wrapped.
    entry ? [`  In a baseline: ${plainLine(entry)}`] : [],
    replay ? [colors.dim(`  ${plainLine(replay)}`)] : [],
  ];
}

function mismatchBlocks(failure: Failure, { colors, wrap }: Style): string[][] {
  const row = (label: string, text: string, paint: (text: string) => string): string[] =>
    wrap(text, 14).map(
      (line, n) => `    ${(n === 0 ? label : '').padEnd(10)}${paint(line.trimStart())}`,
    );
  return mismatchRows(failure).map(([subject, expected, actual]) => [
    `  ${subject}`,
    ...row('expected', expected, colors.green),
    ...row('got', actual, colors.red),
  ]);
}
