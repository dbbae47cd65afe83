import type { Failure, Report, Status } from '@rulewright/runner/pure';
import { groupBy } from '@rulewright/spec';
import type { ReportCommands } from './commands.js';
import { fencedDrawing } from './draw.js';
import { mismatchRows, remarksOn, stderrOf } from './failure-words.js';
import { code, details, fenced, prose, section, table } from './markdown.js';
import { effortOf, engineName, familyOf, meaningOf, scopeOf, staleText } from './report-words.js';
import { paragraphs } from './style.js';

/** The failures that are shown in full. A CI service takes a summary of about a megabyte. */
const MOST_FAILURES = 20;
const COLUMNS: Record<string, Status> = {
  Held: 'held',
  Broken: 'broken',
  'Never exercised': 'not-exercised',
  'Not applicable': 'not-applicable',
};

/** A report of `certify`, as Markdown for the summary of a CI job. */
export function markdownReport(report: Report, { command, replay }: ReportCommands = {}): string {
  const { verdict, ruleset, failures, checks, readings, doubts, notes, stale = [] } = report;
  const sign = { conformant: '✅', nonconformant: '❌', inconclusive: '⚠️' }[verdict];
  const families = [...groupBy(checks, familyOf)].map(([family, list]) => [
    code(`${family}.*`),
    ...Object.values(COLUMNS).map((status) =>
      String(list.filter((one) => one.status === status).length),
    ),
  ]);
  const rest = failures.slice(MOST_FAILURES).map(({ id }) => code(id));
  return paragraphs([
    [`## ${sign} ${code(engineName(report))} against ${code(ruleset)}: ${verdict}`],
    [prose(`${meaningOf(report)} (${effortOf(report)}, Rulewright ${report.suite}).`)],
    [
      ...scopeOf(report).map(([title, list]) => `${title}: ${list.join(', ')}.`),
      ...stale.map(staleText),
      ...doubts,
      ...notes,
    ].map((text) => `- ${prose(text)}`),
    command ? fenced([command], 'sh') : [],
    ...failures.slice(0, MOST_FAILURES).flatMap((one) => failureBlocks(one, replay?.(one))),
    rest.length > 0 ? [`These fail too: ${rest.join(', ')}.`] : [],
    ...section('### Readings that differ from the reference', [
      table(
        ['Open point', 'This engine', 'The reference'],
        readings.map((one) => [one.question, one.engine, one.reference].map(prose)),
      ),
    ]),
    ...(report.calls > 0
      ? details('Clauses and laws', [table(['', ...Object.keys(COLUMNS)], families)])
      : []),
  ]);
}

function failureBlocks(failure: Failure, replay: string | undefined): string[][] {
  const stderr = stderrOf(failure);
  return [
    [`### ${code(failure.id)}${failure.known ? ' (in the baseline)' : ''}`],
    [prose(failure.rule)],
    fencedDrawing(failure.picture),
    ...remarksOn(failure).map((text) => [prose(text)]),
    table(
      ['', 'Expected', 'Got'],
      mismatchRows(failure).map(([subject, ...values]) => [prose(subject), ...values.map(code)]),
    ),
    ...(stderr.length > 0 ? details('Standard error', [fenced(stderr)]) : []),
    replay ? fenced([replay], 'sh') : [],
  ];
}
