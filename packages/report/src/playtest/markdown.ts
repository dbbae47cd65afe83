import type { Measure, PlaytestReport } from '@rulewright/runner/pure';
import { code, details, fenced, prose, table } from '../markdown.js';
import { counted, paragraphs } from '../style.js';
import { sweepLines } from './sweep-text.js';
import {
  aboutOf,
  caveatsOf,
  conclusionOf,
  gistOf,
  hasChanged,
  headOf,
  rowOf,
  sweptGistOf,
  titleOf,
} from './words.js';

/** What `playtest` found, as Markdown for a pull request. */
export function markdownPlaytest(report: PlaytestReport): string {
  const [verdict, meaning] = conclusionOf(report);
  const tableOf = (measures: Measure[]): string[] =>
    table(
      headOf(report),
      measures.map((one) =>
        rowOf(one, report).map((cell) =>
          hasChanged(one, report) ? `**${prose(cell)}**` : prose(cell),
        ),
      ),
    );
  return paragraphs([
    [`## ${prose(titleOf(report))}`],
    [`**${verdict}.** ${prose(meaning)}${report.changes.length > 0 ? ' They are in bold.' : ''}`],
    ...report.scenarios.flatMap((scenario) => {
      const gist = gistOf(scenario, report);
      const rest = scenario.measures.filter((one) => !gist.includes(one));
      return [
        [`### ${code(scenario.id)}`],
        [prose(aboutOf(scenario, report))],
        tableOf(gist),
        ...(report.sweep
          ? sweptGistOf(scenario).map((one) => fenced(sweepLines(one, report)))
          : []),
        ...(rest.length > 0 ? details(counted(rest.length, 'more measure'), [tableOf(rest)]) : []),
      ];
    }),
    ...caveatsOf(report).map((line) => [prose(line)]),
  ]);
}
