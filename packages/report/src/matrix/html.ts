import { type Report, VERSION } from '@rulewright/runner/pure';
import { page, panel, part, sentence, table, value } from '../html/page.js';
import { TONES } from '../html/report.js';
import { markup } from '../markup.js';
import { SIGNS } from '../report-words.js';
import { ABOUT, sheetsOf } from './sheets.js';

/** Several reports side by side, clause by clause, as one HTML file. */
export function htmlMatrix(reports: readonly Report[]): string {
  const parts = sheetsOf(reports).map(({ ruleset, engines, rules, readings }) => {
    const names = engines.map(({ name }) => name);
    const about = Object.entries(ABOUT).map(([title, of]) => [
      title,
      ...engines.map(({ report }) => of(report)),
    ]);
    const rows = rules.map(({ id, text, entries }) => [
      markup`<span title="${text}">${value(id)}</span>`,
      ...entries.map(
        (one) => markup`<span class="${TONES[one.status]}">${SIGNS[one.status]} ${one.text}</span>`,
      ),
    ]);
    const points = readings.map(({ question, entries }) => [question, ...entries].map(sentence));
    return part(ruleset, [
      panel(table(['', ...names], [...about, ...rows])),
      panel(table(['Open point', ...names], points)),
    ]);
  });
  return page('Engines side by side', [markup`<h1>Engines side by side</h1>`, parts], VERSION);
}
