import type { Report, Status } from '@rulewright/runner/pure';
import { plainLine } from '../plain-text.js';
import { effortOf, SIGNS, verdictText } from '../report-words.js';
import { paragraphs, styleOf, type TerminalOptions } from '../style.js';
import { KEY, sheetsOf } from './sheets.js';

/** Several reports side by side, clause by clause, for a terminal. */
export function terminalMatrix(reports: readonly Report[], options: TerminalOptions = {}): string {
  const { colors, wrap } = styleOf(options);
  const paints: Partial<Record<Status, (text: string) => string>> = {
    held: colors.green,
    broken: colors.red,
    unjudged: colors.yellow,
    'not-exercised': colors.yellow,
  };
  const blocks = sheetsOf(reports).flatMap(({ ruleset, engines, rules, readings }) => {
    const width = rules.reduce((most, { id }) => Math.max(most, plainLine(id).length), 0);
    const row = (id: string, cells: string[]): string =>
      `  ${plainLine(id).padEnd(width)}${cells.join('')}`;
    return [
      [
        colors.bold(plainLine(ruleset)),
        ...engines.flatMap(({ name, report }, n) =>
          wrap(`${n + 1}. ${name}: ${verdictText(report)} (${effortOf(report)})`, 2),
        ),
      ],
      [
        colors.bold(
          row(
            '',
            engines.map((_, n) => String(n + 1).padStart(4)),
          ),
        ),
        ...rules.map(({ id, entries }) =>
          row(
            id,
            entries.map(({ status }) => `   ${(paints[status] ?? colors.dim)(SIGNS[status])}`),
          ),
        ),
      ],
      readings.flatMap(({ id, question, entries }) => [
        ...wrap(`${id}: ${question}`, 2),
        ...entries.flatMap((text, n) => wrap(`${n + 1}. ${text}`, 4).map(colors.dim)),
      ]),
    ];
  });
  return paragraphs([...blocks, [KEY]]);
}
