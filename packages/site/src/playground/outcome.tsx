import {
  type Content,
  counted,
  failureArticle,
  foldedJson,
  markup,
  sceneOf,
  sentence,
} from '@rulewright/report/parts';
import type { VNode } from 'vue';
import type { Case } from '../case.js';
import type { Mention, Outcome } from '../judges/resolve.js';

/** The clauses that are named above the pictures. */
const MOST_NAMED = 5;

const verdictLine = (tone: string, text: string): Content =>
  markup`<p class="verdict ${tone}" role="status">${text}</p>`;

/** What the judge says of an answer or of a faulty engine. A right engine needs no verdict. */
function verdictOf({ failures, unjudged }: Outcome, { answer, fault, saved }: Case): Content {
  const who = answer === undefined ? (fault ? 'This faulty engine' : 'The engine') : 'This answer';
  const told = saved && markup`<p><code>${saved.id}</code>: ${sentence(saved.message ?? '')}</p>`;
  if (failures.length > 0)
    return [
      verdictLine('bad', `✗ ${who} breaks ${counted(failures.length, 'rule')}.`),
      saved &&
        !failures.some(({ id }) => id === saved.id) && [
          markup`<p>Its report has traced that further.</p>`,
          told,
        ],
    ];
  if (saved) {
    const why =
      answer === undefined
        ? 'It does not have the answer of that engine, so what follows is the outcome of a right one.'
        : 'The one answer in it does not show that. "rulewright replay" tries it on the engine.';
    return [
      verdictLine('open', '? This case was saved with a failure.'),
      told,
      markup`<p>${why}</p>`,
    ];
  }
  if (unjudged) return verdictLine('open', `? ${who} could not be judged. ${unjudged}`);
  if (answer !== undefined) return verdictLine('good', '✓ This answer follows the rules.');
  return Boolean(fault) && verdictLine('open', 'This scene does not show the bug of this engine.');
}

const told = (lines: readonly string[]): Content =>
  markup`<ul class="happened">${(lines[0] ? lines : ['Nothing changes.']).map((line) => markup`<li>${line}</li>`)}</ul>`;

function story(
  { picture, happenings, luck, other, answer }: Outcome,
  { ruleset, against }: Case,
  decidedBy: Content,
): Content {
  const output = foldedJson('The output', answer);
  if (typeof other !== 'object')
    return [
      markup`<h2>What happened</h2>`,
      told([...happenings, ...(luck ?? [])]),
      decidedBy,
      other && markup`<p class="dim">${against?.ruleset} says nothing of this case. ${other}</p>`,
      sceneOf('outcome', picture, [['The outcome', picture.film]]),
      output,
    ];
  return [
    markup`<h2>${other.isAlike ? 'It ends alike under both' : 'It ends differently'}${luck && ', with this roll'}</h2>`,
    markup`<div class="sides"><div><h3>Under ${against?.ruleset}</h3>${told(other.happenings)}</div><div><h3>Under ${ruleset}</h3>${told(happenings)}</div></div>`,
    sceneOf('outcome', picture, [
      [against?.ruleset ?? '', other.film],
      [ruleset, picture.film],
    ]),
    output,
  ];
}

/**
 * What happened, and the clauses that decided it. All of it is built as escaped markup.
 * @param book - the edition whose rulebook is linked
 */
export function outcomeView(outcome: Outcome, one: Case, book: string): VNode {
  const { failures, decisive, routine, readings } = outcome;
  const linkTo = (page: string): string =>
    new URL(`../rules/${book}/${page.replace('.md#', '.html#')}`, import.meta.url).href;
  const named = ({ id, title = id, page }: Mention): Content =>
    page ? markup`<a href="${linkTo(page)}" title="${id}">${sentence(title)}</a>` : sentence(title);
  const list = (mentions: Mention[]): Content =>
    markup`<ul class="mentions">${mentions.map((one) => markup`<li>${named(one)}<br>${sentence(one.text)}</li>`)}</ul>`;
  const folded = (title: string, mentions: Mention[]): Content =>
    mentions.length > 0 && markup`<details><summary>${title}</summary>${list(mentions)}</details>`;
  const [first, rest] = decisive.length > 0 ? [decisive, routine] : [routine, []];
  const decidedBy =
    first.length > 0 &&
    markup`<p class="decided">Decided by ${first.slice(0, MOST_NAMED).map((one, n) => [n > 0 && ' · ', named(one)])}${first.length > MOST_NAMED && ` and ${first.length - MOST_NAMED} more`}</p>`;
  const body = [
    verdictOf(outcome, one),
    failures.length > 0
      ? failures.map((failure, n) => failureArticle(failure, `failure-${n}`, undefined))
      : story(outcome, one, decidedBy),
    first.length > 0 && [markup`<h2>The clauses that decided it</h2>`, list(first)],
    folded(`${counted(rest.length, 'clause')} about formats and routine`, rest),
    folded(`${counted(readings.length, 'reading')} of open points`, readings),
  ];
  return <div innerHTML={markup`${body}`.source} />;
}
