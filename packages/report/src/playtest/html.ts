import type { Measure, PlaytestReport, Replay, ScenarioResult } from '@rulewright/runner/pure';
import { groupBy } from '@rulewright/spec';
import type { ReportCommands } from '../commands.js';
import {
  bullets,
  commandLine,
  facts,
  page,
  panel,
  part,
  sentence,
  table,
  value,
} from '../html/page.js';
import { type Content, markup, type Markup } from '../markup.js';
import { counted } from '../style.js';
import { chart, type Curve, whiskers } from '../svg/chart.js';
import { colourOf } from '../svg/palette.js';
import { viewer } from '../viewer/viewer.js';
import {
  aboutOf,
  caveatsOf,
  conclusionOf,
  gistOf,
  hasChanged,
  headOf,
  isShare,
  rowOf,
  sweptGistOf,
  titleOf,
} from './words.js';

/** What `playtest` found, with plots and replays, as one HTML file that needs no network. */
export function htmlPlaytest(
  report: PlaytestReport,
  { command }: Pick<ReportCommands, 'command'> = {},
): string {
  const [verdict, meaning] = conclusionOf(report);
  const contents = report.scenarios.map(
    ({ id }, n) => markup`<a class="chip" href="#scenario-${n + 1}">${id}</a>`,
  );
  const bots = report.bots.map(({ id, summary }) => markup`${value(id)} ${summary}<br>`);
  const body = [
    markup`<header class="${report.changes.length > 0 ? 'open' : 'good'}"><p class="verdict">${verdict}</p><h1>${titleOf(report)}</h1><p>${meaning}</p>${facts(
      [
        ['Scenarios', contents],
        ['Bots', bots],
      ],
    )}${commandLine('To repeat this run:', command)}</header>\n`,
    panel(bullets(caveatsOf(report))),
    report.scenarios.map((one, n) => part(one.id, article(one, `scenario-${n + 1}`, report))),
  ];
  return page(titleOf(report), body, report.suite, 'replays');
}

function article(scenario: ScenarioResult, anchor: string, report: PlaytestReport): Markup {
  const gist = gistOf(scenario, report);
  const rest = scenario.measures.filter((one) => !gist.includes(one));
  const replay = report.replays?.find((one) => one.scenario === scenario.id);
  return markup`<article id="${anchor}">
<p>${aboutOf(scenario, report)}</p>
${measureTable(gist, report)}
${folded(counted(rest.length, 'more measure'), measureTable(rest, report))}
${sweepCharts(scenario, report)}
${standingCharts(scenario, report)}
${replay && replayOf(replay, scenario, `${anchor}-replay`, report)}
</article>\n`;
}

const folded = (title: string, content: Content): Content =>
  content && markup`<details><summary>${title}</summary>${content}</details>`;

const cards = (charts: readonly Markup[]): Content =>
  charts.length > 0 && markup`<div class="cards">${charts}</div>`;

function measureTable(measures: readonly Measure[], report: PlaytestReport): Content {
  const rows = measures.map((one) => [
    ...rowOf(one, report).map((cell, column) =>
      hasChanged(one, report)
        ? markup`<b class="open">${column === 0 && '≠ '}${cell}</b>`
        : sentence(cell),
    ),
    isShare(one) && whiskers(report.new === undefined ? [one.old] : [one.old, one.new]),
  ]);
  const whole = table([...headOf(report), measures.some(isShare) && '0 to 100%'], rows);
  return whole && markup`<div class="figures">${whole}</div>`;
}

function sweepCharts(scenario: ScenarioResult, { sweep }: PlaytestReport): Content {
  if (!sweep) return undefined;
  const charts = (measures: Measure[]): Content =>
    cards(
      measures.flatMap((one) => {
        const points = sweep.values.flatMap((x, n) =>
          one.swept?.[n] ? { x, ...one.swept[n] } : [],
        );
        points.sort((a, b) => a.x - b.x);
        return points.length > 0
          ? chart(one.measure, sweep.parameter, [{ side: 1, points }], isShare(one))
          : [];
      }),
    );
  const gist = sweptGistOf(scenario);
  const rest = scenario.measures.filter((one) => !gist.includes(one));
  return markup`<h3>By ${value(sweep.parameter)}</h3>${charts(gist)}${folded('The other measures', charts(rest))}`;
}

function standingCharts({ measures, sides }: ScenarioResult, report: PlaytestReport): Content {
  const quantities = groupBy(
    measures.filter(({ at }) => at),
    ({ at }) => at?.quantity ?? '',
  );
  const sets = report.new === undefined ? (['old'] as const) : (['old', 'new'] as const);
  const charts = [...quantities].flatMap(([quantity, all]) => {
    const curves = sides.flatMap((_, side) =>
      sets.map((set): Curve => ({
        side,
        dashed: set !== sets.at(-1),
        points: all.flatMap(({ at, [set]: estimate }) =>
          at?.side === side && estimate ? { x: at.turn, ...estimate } : [],
        ),
      })),
    );
    return curves.some(({ points }) => points.length > 0)
      ? chart(quantity, report.turn, curves, false)
      : [];
  });
  const key = sides.map(
    (name, side) => markup`<span style="color:${colourOf(side)}">●</span> ${name} `,
  );
  const dashes = report.new !== undefined && `· Dashed lines are ${report.old}.`;
  return (
    charts.length > 0 &&
    markup`<h3>Over time</h3><p class="dim">${key}${dashes}</p>${cards(charts)}`
  );
}

function replayOf(
  { bots, films, partsAt }: Replay,
  { sides }: ScenarioResult,
  name: string,
  report: PlaytestReport,
): Content {
  if (films.some(({ length }) => length === 0)) return undefined;
  const seats = bots.map((bot, side) => `\`${bot}\` plays ${sides[side]}`).join(', and ');
  const parting =
    partsAt === undefined ? ' Their boards never differ.' : ' It opens where the two games part.';
  const pair = films.length > 1 ? ` The dice are the same under both sets of rules.${parting}` : '';
  const reels = films.map((stills, n) => ({ caption: n === 0 ? report.old : report.new, stills }));
  return markup`<h3>One game</h3><p class="dim">${sentence(`${seats}.${pair}`)}</p>${viewer(name, reels, partsAt)}`;
}
