import type { Failure } from '@rulewright/runner/pure';
import { baselineEntryOf, mismatchRows, remarksOn, stderrOf } from '../failure-words.js';
import { type Content, markup, type Markup } from '../markup.js';
import { cardsOf } from '../svg/cards.js';
import { commandLine, foldedJson, sentence, table, value } from './page.js';
import { sceneOf } from './scene.js';

/**
 * One failure: the rule, the wrong values, and the scene with what was expected beside what came.
 * @param anchor - unique in the page
 * @param more - what comes after the pictures
 */
export function failureArticle(failure: Failure, anchor: string, more: Content): Markup {
  const { id, rule, known, picture, rightFilm, otherPictures = [] } = failure;
  const rows = mismatchRows(failure).map(([subject, expected, actual]) => [
    subject,
    value(expected, 'good'),
    value(actual, 'bad'),
  ]);
  const others = otherPictures.flatMap((one) => cardsOf(one, [], 'Another of its inputs').before);
  const stderr = stderrOf(failure).join('\n');
  return markup`<article id="${anchor}">
<h3 class="${known ? 'open' : 'bad'}">✗ ${value(id)}${known && ' (in the baseline)'}</h3>
<p>${sentence(rule)}</p>
${remarksOn(failure).map((text) => markup`<p>${sentence(text)}</p>`)}
${table(['', 'Expected', 'Got'], rows)}
${
  picture &&
  sceneOf(anchor, picture, [
    ['Expected', rightFilm],
    ['Got', picture.film],
  ])
}
${rightFilm && markup`<p class="dim">What differs is highlighted. Where the rules leave a choice, "Expected" is only one of the right answers.</p>`}
${others.length > 0 && markup`<p class="cards">${others.map(({ svg }) => svg)}</p>`}
${stderr !== '' && markup`<details open><summary>Standard error</summary><pre>${stderr}</pre></details>`}
${commandLine('In a baseline:', baselineEntryOf(failure))}
${more}
${foldedJson(failure.inputs ? 'The inputs' : 'The input', failure.inputs ?? failure.input)}
${foldedJson('The answer', failure.answer)}
</article>\n`;
}
