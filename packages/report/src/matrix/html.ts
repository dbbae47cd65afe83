import { type Report, VERSION } from '@rulewright/runner/pure';
import { page, panel, part, sentence, table, value } from '../html/page.js';
import { TONES } from '../html/report.js';
import { type Content, markup } from '../markup.js';
import { SIGNS } from '../report-words.js';
import { counted } from '../style.js';
import { ABOUT, type Sheet, sheetsOf, sortedRules } from './sheets.js';

function sheetPart(sheet: Sheet): Content {
  const { ruleset, engines, readings } = sheet;
  const names = engines.map(({ name }) => name);
  const { broken, differing, alike, untested } = sortedRules(sheet);
  const about = Object.entries(ABOUT).map(([title, of]) => [
    title,
    ...engines.map(({ report }) =>
      title === 'Verdict'
        ? markup`<b class="${TONES[report.verdict]}">${of(report)}</b>`
        : of(report),
    ),
  ]);
  const rows = (rules: Sheet['rules']): Content =>
    table(
      ['Rule', ...names],
      rules.map(({ id, text, entries }) => [
        markup`${value(id)}<div class="dim">${sentence(text)}</div>`,
        ...entries.map(
          (one) =>
            markup`<span class="${TONES[one.status]}">${SIGNS[one.status]} ${one.text}</span>`,
        ),
      ]),
    );
  const folded = (rules: Sheet['rules'], what: string): Content =>
    rules.length > 0 &&
    markup`<details><summary>${counted(rules.length, 'rule')} ${what}</summary>${rows(rules)}</details>`;
  const summary =
    `${broken.length > 0 ? `Some engine breaks ${counted(broken.length, 'rule')}` : 'No engine breaks a rule'}. ` +
    `Of the other rules, the engines that were tested fare differently in ${differing.length}, and alike in ${alike.length}.` +
    (untested.length > 0 ? ` No engine was tested on ${untested.length}.` : '');
  const points = readings.map(({ question, entries }) => [question, ...entries].map(sentence));
  return part(ruleset, [
    panel([markup`<p>${summary}</p>`, table(['', ...names], about)]),
    panel(rows([...broken, ...differing])),
    panel([
      folded(alike, 'in which all that were tested fare alike'),
      folded(untested, 'that no engine was tested on'),
    ]),
    panel(table(['Open point', ...names], points)),
  ]);
}

/** Several reports side by side, as one HTML file. It begins with the rules in which they differ. */
export function htmlMatrix(reports: readonly Report[]): string {
  const parts = sheetsOf(reports).map(sheetPart);
  return page('Engines side by side', [markup`<h1>Engines side by side</h1>`, parts], VERSION);
}
