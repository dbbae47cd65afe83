import {
  type Check,
  counterexampleOf,
  type Failure,
  type Report,
  showValue,
  type Status,
  type Verdict,
} from '@rulewright/runner/pure';
import { groupBy } from '@rulewright/spec';
import type { ReportCommands } from '../commands.js';
import { counterexampleName } from '../file-name.js';
import { type Content, markup, type Markup } from '../markup.js';
import {
  effortOf,
  engineName,
  familyOf,
  meaningOf,
  scopeOf,
  SIGNS,
  staleText,
  statusText,
  verdictText,
} from '../report-words.js';
import { counted } from '../style.js';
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
  type Tone,
  value,
} from './page.js';

/** The characters of the largest counterexample that a page offers to save. */
const LARGEST_LINK = 500_000;

export const TONES: Readonly<Record<Verdict | Status, Tone>> = {
  conformant: 'good',
  nonconformant: 'bad',
  inconclusive: 'open',
  held: 'good',
  broken: 'bad',
  unjudged: 'open',
  'not-exercised': 'open',
  'not-applicable': 'off',
  skipped: 'off',
};

/** A report of `certify`, as one HTML file that needs no network and runs no script. */
export function htmlReport(report: Report, { command, replay }: ReportCommands = {}): string {
  const { ruleset, failures, doubts, notes, stale = [] } = report;
  const anchorOf = (one: Failure): string => `failure-${counterexampleName(report, one)}`;
  const contents = failures.map(
    (one) =>
      markup`<a class="chip ${one.known ? 'open' : 'bad'}" href="#${anchorOf(one)}">${one.id}</a>`,
  );
  const articles = failures.map((one) =>
    failureArticle(one, anchorOf(one), [
      commandLine('To see it again:', replay?.(one)),
      download(report, one),
    ]),
  );
  const body = [
    header(report, command),
    part('Remarks', panel(bullets([...stale.map(staleText), ...doubts, ...notes]))),
    part('Failures', [failures.length > 1 && markup`<p>${contents}</p>`, articles]),
    report.calls > 0 && [
      !report.server && part('Readings', panel(readings(report))),
      part('Clauses and laws', panel(coverage(report))),
    ],
  ];
  return page(
    `${engineName(report)} against ${ruleset}: ${verdictText(report)}`,
    body,
    report.suite,
  );
}

function header(report: Report, command: string | undefined): Markup {
  const { verdict, ruleset, proposal, asBase, engine } = report;
  const declared = engine?.parameters ?? {};
  const chips = scopeOf(report).map(([title, list]): [string, Content] => [
    title,
    list.map((one) => markup`<span class="chip${title !== 'Tested' && ' off'}">${one}</span> `),
  ]);
  const optional = (name: string, text: string | false | undefined): [string, Content][] =>
    text ? [[name, value(text)]] : [];
  return markup`<header class="${TONES[verdict]}">
<p class="verdict">${verdictText(report)}</p>
<h1>${engineName(report)} <span class="dim">against</span> ${ruleset}</h1>
<p>${meaningOf(report)}.${verdict === 'conformant' && ' Every rule that applies to these features was exercised, and held. That is evidence, not proof.'}</p>
${facts([
  ['Suite', `Rulewright ${report.suite}`],
  ['Run', effortOf(report)],
  ...chips,
  ...optional(
    'Proposal',
    proposal &&
      `${proposal.base} with ${showValue(proposal.parameters)}${proposal.code ? ' and other code' : ''}`,
  ),
  ...optional('Built for', asBase),
  ...optional('Declared', Object.keys(declared).length > 0 && showValue(declared)),
])}
${commandLine('To repeat this run:', command)}
</header>\n`;
}

function download(report: Report, failure: Failure): Content {
  const json = JSON.stringify(counterexampleOf(report, failure));
  return (
    !report.server &&
    json.length <= LARGEST_LINK &&
    markup`<p><a download="${counterexampleName(report, failure)}.json" href="data:application/json,${encodeURIComponent(json)}">Save the counterexample</a>, to replay it or to open it in the playground.</p>`
  );
}

function readings({ readings: all, failures }: Report): Content {
  if (failures.length > 0)
    return 'A bug can pass for a reading, so these are told only of an engine that shows none.';
  if (all.length === 0) return "No reading was seen that differs from the reference engine's.";
  return [
    markup`<p>The source leaves these points open. This engine reads them otherwise than the reference engine does, as it may.</p>`,
    table(
      ['Open point', 'This engine', 'The reference', 'Seen'],
      all.map(({ id, question, engine, reference, count, instances = [] }) => [
        markup`${value(id)}<br>${sentence(question)}`,
        [sentence(engine), bullets(instances)],
        sentence(reference),
        counted(count, 'time'),
      ]),
    ),
  ];
}

/** How often each clause decided something, family by family. */
function coverage({ checks }: Report): Content {
  const most = Math.log1p(checks.reduce((top, { exercised }) => Math.max(top, exercised), 1));
  const row = (check: Check): Markup => {
    const { id, text, status, origin, exercised } = check;
    const count =
      status === 'broken' && exercised > 0 && `; exercised in ${counted(exercised, 'case')}`;
    return markup`<tr><td class="${TONES[status]}">${SIGNS[status]}</td><td>${value(id)}${origin === 'ruling' && markup` <span class="dim">(our ruling)</span>`}<br><span class="dim">${sentence(text)}</span>${foldedJson('The inputs that break it', check.inputs)}</td><td class="${TONES[status]}">${statusText(check)}${count}<span class="bar" style="width:${(100 * Math.log1p(Math.max(0, exercised))) / most}%"></span></td></tr>\n`;
  };
  const families = [...groupBy(checks, familyOf)].map(([family, list]) => {
    const having = (status: Status): Check[] => list.filter((one) => one.status === status);
    const worst =
      (['broken', 'unjudged', 'not-exercised', 'held'] as const).find(
        (one) => having(one).length > 0,
      ) ?? 'skipped';
    const counts = {
      held: having('held'),
      broken: having('broken'),
      'not judged': having('unjudged'),
      'never exercised': having('not-exercised'),
      'not tested': [...having('not-applicable'), ...having('skipped')],
    };
    const words = Object.entries(counts).flatMap(([name, { length }]) =>
      length > 0 ? `${length} ${name}` : [],
    );
    const times = counts.held.map(({ exercised }) => exercised).sort((a, b) => a - b);
    const ends = [...new Set([times[0], times.at(-1)])].map((count) => count?.toLocaleString('en'));
    if (times.length > 0) words[0] += ` (in ${ends.join(' to ')} cases)`;
    return markup`<details${worst === 'broken' && markup` open`}><summary><b class="${TONES[worst]}">${SIGNS[worst]}</b> ${value(`${family}.*`)} <span class="dim">${words.join(', ')}</span></summary><table class="checks">${list.map(row)}</table></details>\n`;
  });
  return [
    markup`<p>A rule is exercised when it has decided something, and the cases have told it apart from wrong versions of itself, its mistakes. The bars show the cases in which it decided something, on a log scale.</p>`,
    families,
  ];
}
