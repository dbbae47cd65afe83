import { type BehaviourChange, type Diff, diffVerdict, showValue } from '@rulewright/runner/pure';
import type { ReportCommands } from '../commands.js';
import {
  conclusionOf,
  consequenceOf,
  outcomeRows,
  reachOf,
  remarksOf,
  sentenceOf,
  UNSEEN,
  unseenText,
} from '../diff-words.js';
import { markup, type Markup } from '../markup.js';
import { failureArticle } from './failure.js';
import {
  bullets,
  commandLine,
  facts,
  foldedJson,
  page,
  panel,
  part,
  sentence,
  table,
  value,
} from './page.js';
import { sceneOf } from './scene.js';

/** What `diff` found, as one HTML file that needs no network and runs no script. */
export function htmlDiff(diff: Diff, { command }: Pick<ReportCommands, 'command'> = {}): string {
  const [verdict, meaning] = conclusionOf(diff);
  const [title, sides] = [`${diff.old} → ${diff.new}`, [diff.old, diff.new]];
  const parameters = diff.parameters.map((one) =>
    [one.name, showValue(one.old), showValue(one.new)].map((text) => value(text)),
  );
  const rules = diff.rules.map((one) => [
    markup`${value(one.id)}<br><span class="dim">${one.kind} ${one.change}</span>`,
    sentence(one.old ?? ''),
    sentence(one.new ?? ''),
  ]);
  const schemas = diff.schemas.map(({ schema, path, change, senders, receivers }) => [
    value(schema),
    [value(path), ' ', sentence(change)],
    ...[senders, receivers].map((mark) =>
      mark === 'breaking' ? markup`<b class="bad">${mark}</b>` : mark,
    ),
  ]);
  const laws = diff.laws.map((law, n) =>
    failureArticle(law, `law-${n + 1}`, markup`<p>${sentence(consequenceOf(law))}</p>`),
  );
  const contents = diff.changes.map(
    ({ id }, n) => markup`<a class="chip" href="#change-${n + 1}">${id}</a>`,
  );
  const body = [
    markup`<header class="${diffVerdict(diff) === 'alike' ? 'good' : 'open'}"><p class="verdict">${verdict}</p><h1>${title}</h1><p>${meaning}</p>${facts([['Suite', `Rulewright ${diff.suite}`]])}${commandLine('To repeat this run:', command)}</header>\n`,
    part('Remarks', panel(bullets(remarksOf(diff)))),
    part('Parameters', panel(table(['Parameter', ...sides], parameters))),
    part('Laws that are broken', laws),
    part('Behaviour', [
      contents.length > 1 && markup`<p>${contents}</p>`,
      diff.changes.map((change, n) => changeArticle(change, `change-${n + 1}`, diff)),
    ]),
    part(UNSEEN, panel(bullets(diff.unseen.map(unseenText)))),
    part('Schemas', panel(table(['Message', 'Change', 'For senders', 'For receivers'], schemas))),
    part('Rules', panel(table(['', ...sides], rules))),
  ];
  return page(title, body, diff.suite);
}

function changeArticle(change: BehaviourChange, anchor: string, diff: Diff): Markup {
  const rows = outcomeRows(change).map(([name, ...values]) => [
    name,
    ...values.map((text) => value(text)),
  ]);
  return markup`<article id="${anchor}">
<h3 class="open">≠ ${value(change.id)}</h3>
<p>${sentence(sentenceOf(change) ?? '')}</p>
${table(['', diff.old, diff.new], rows)}
${sceneOf(anchor, change.picture, [
  [diff.old, change.films?.old],
  [diff.new, change.films?.new],
])}
<p class="dim">${sentence(reachOf(change, diff))}</p>
${foldedJson('The input', change.input)}
</article>\n`;
}
