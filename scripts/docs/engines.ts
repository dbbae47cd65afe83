import { markdownMatrix } from '@rulewright/report';
import { code, markup, paragraphs, table } from '@rulewright/report/parts';
import type { Report } from '@rulewright/runner';
import { put, take } from './folders.js';
import { engineRuns } from './runs.js';

/** The page of `rulewright matrix` for the engines of this repository. */
export function writeEngines(draft: boolean): void {
  const runs = engineRuns(draft).map((run) => ({
    ...run,
    report: take<Report>(`public/${run.folder}/report.json`),
  }));
  const rows = runs.map(({ folder, report: { engine, ruleset, verdict } }) => [
    code(engine?.name ?? ''),
    markup`<a href="../${folder}/report.html" target="_self"><img src="/${folder}/badge.svg" alt="${ruleset}: ${verdict}"></a>`
      .source,
  ]);
  put(
    'reference/engines.md',
    paragraphs([
      ['# Engines side by side'],
      [
        'These are the engines of this repository, as they were certified when this site was built.',
        'Each game has a reference engine, a `contrarian` that takes the other allowed readings, and many',
        'that are wrong on purpose, of which one is shown. Each badge leads to its report.',
      ],
      draft ? ['::: warning A draft', 'These runs had too few cases to certify.', ':::'] : [],
      table(['Engine', 'Report'], rows),
      [
        'The rest of this page is what [`rulewright matrix`](../publishing.md#engines-side-by-side) makes of those reports.',
      ],
      [markdownMatrix(runs.map(({ report }) => report))],
    ]),
  );
}
