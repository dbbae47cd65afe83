import type { Report } from '@rulewright/runner/pure';
import { code, details, prose, table } from '../markdown.js';
import { SIGNS } from '../report-words.js';
import { counted, paragraphs } from '../style.js';
import { ABOUT, type Entry, KEY, type Sheet, sheetsOf } from './sheets.js';

/** Several reports side by side, clause by clause, as Markdown. */
export function markdownMatrix(reports: readonly Report[]): string {
  return paragraphs([
    [`${KEY} A number counts the cases that exercised the rule.`],
    ...sheetsOf(reports).flatMap(sheetBlocks),
  ]);
}

function sheetBlocks({ ruleset, engines, rules, readings }: Sheet): string[][] {
  const names = engines.map(({ name }) => prose(name));
  const about = Object.entries(ABOUT).map(([title, of]) => [
    title,
    ...engines.map(({ report }) => prose(of(report))),
  ]);
  const cell = ({ status, exercised }: Entry): string =>
    status === 'held'
      ? `${SIGNS.held}&nbsp;${exercised.toLocaleString('en')}`
      : status === 'broken'
        ? `**${SIGNS.broken}&nbsp;broken**`
        : SIGNS[status];
  const rows = (some: Sheet['rules']): string[] =>
    table(
      ['Rule', ...names],
      some.map(({ id, entries }) => [code(id), ...entries.map(cell)]),
    );
  const points = readings.map(({ question, entries }) => [question, ...entries].map(prose));
  return [
    [`## ${code(ruleset)}`],
    table(['', ...names], about),
    rows(rules.filter(({ entries }) => entries.some(({ status }) => status === 'broken'))),
    ...details(`All ${counted(rules.length, 'rule')}`, [rows(rules)]),
    ...(points.length > 0
      ? details(`Readings of ${counted(points.length, 'open point')}`, [
          table(['Open point', ...names], points),
        ])
      : []),
  ];
}
