import {
  counted,
  failureArticle,
  anchorName,
  foldedJson,
  markup,
  type Content,
  sceneOf,
  sentence,
} from '@rulewright/report/parts';
import { withBase } from 'vitepress';
import type { VNode } from 'vue';
import type { Mention, Outcome } from './resolve.js';

/**
 * The verdict, the pictures and the clauses that decided them. All of it is built as escaped markup.
 * @param book - the edition whose rulebook is linked
 * @param who - whose answer it is
 */
export function outcomeView(outcome: Outcome, book: string, who: string): VNode {
  const { picture, answer, failures, unjudged, decisive, routine, readings } = outcome;
  const list = (page: string, mentions: Mention[]): Content =>
    markup`<ul class="mentions">${mentions.map(
      ({ id, text }) =>
        markup`<li><a href="${withBase(`/rules/${book}/${page}#${anchorName(id)}`)}"><code>${id}</code></a> ${sentence(text)}</li>`,
    )}</ul>`;
  const folded = (title: string, page: string, mentions: Mention[]): Content =>
    mentions.length > 0 &&
    markup`<details><summary>${title}</summary>${list(page, mentions)}</details>`;
  const [tone, verdict] = unjudged
    ? ['open', `? ${who} could not be judged. ${unjudged}`]
    : failures.length > 0
      ? ['bad', `✗ ${who} breaks ${counted(failures.length, 'rule')}.`]
      : ['good', `✓ ${who} follows the rules.`];
  const body = [
    markup`<p class="verdict ${tone}" role="status">${verdict}</p>`,
    failures.length > 0
      ? failures.map((one, n) => failureArticle(one, `failure-${n}`, undefined))
      : [
          sceneOf('outcome', picture, [['The outcome', picture.film]]),
          foldedJson('The output', answer),
        ],
    decisive.length > 0 && [markup`<h2>The clauses that decided it</h2>`, list('', decisive)],
    folded(`${counted(routine.length, 'clause')} that nearly every case meets`, '', routine),
    folded(`${counted(readings.length, 'reading')} of open points`, 'open-points.html', readings),
  ];
  return <div innerHTML={markup`${body}`.source} />;
}
