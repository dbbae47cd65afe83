import type { Failure, Report, Status } from '@rulewright/runner/pure';
import { groupBy } from '@rulewright/spec';
import type { ReportCommands } from './commands.js';
import { fencedDrawing } from './draw.js';
import { baselineEntryOf, mismatchRows, remarksOn, stderrOf } from './failure-words.js';
import { code, details, fenced, prose, section, table } from './markdown.js';
import {
  effortOf,
  engineName,
  familyOf,
  meaningOf,
  scopeOf,
  staleText,
  verdictText,
} from './report-words.js';
import { paragraphs } from './style.js';

/** The failures that are shown in full. */
const MOST_FAILURES = 20;
/** GitHub drops a step's summary that passes 1 MiB. This leaves room for what a job adds to it. */
const MOST_BYTES = 900_000;
const LEFT_OUT = 'Some of this summary is left out for its size. `report.html` has all of it.';
const COLUMNS: Record<string, Status> = {
  Held: 'held',
  Broken: 'broken',
  'Not judged': 'unjudged',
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
  const remarks = [
    ...scopeOf(report).map(([title, list]) => `${title}: ${list.join(', ')}.`),
    ...stale.map(staleText),
    ...doubts,
    ...notes,
  ];
  return withinLimit([
    [[`## ${sign} ${code(engineName(report))} against ${code(ruleset)}: ${verdictText(report)}`]],
    [[prose(`${meaningOf(report)} (${effortOf(report)}, Rulewright ${report.suite}).`)]],
    [remarks.map((text) => `- ${prose(text)}`)],
    [command ? fenced([command], 'sh') : []],
    ...failures.slice(0, MOST_FAILURES).map((one) => failureBlocks(one, replay?.(one))),
    [rest.length > 0 ? [`These fail too: ${rest.join(', ')}.`] : []],
    section('### Readings that differ from the reference', [
      table(
        ['Open point', 'This engine', 'The reference'],
        readings.map((one) => [one.question, one.engine, one.reference].map(prose)),
      ),
    ]),
    report.calls > 0
      ? details('Clauses and laws', [table(['', ...Object.keys(COLUMNS)], families)])
      : [],
  ]);
}

/** The parts that fit, each whole, so that no fence or table is cut open. A failure keeps its heading. */
function withinLimit(parts: string[][][]): string {
  let room = MOST_BYTES;
  const fits = (blocks: string[][]): boolean => {
    const { length } = new TextEncoder().encode(`${paragraphs(blocks)}\n`);
    if (length > room) return false;
    room -= length;
    return true;
  };
  const isHeading = ([line = '']: string[]): boolean => line.startsWith('### ');
  const kept = parts.map((blocks) => [blocks, blocks.filter(isHeading)].find(fits) ?? []);
  const whole = kept.every((blocks, n) => blocks.length === parts[n]?.length);
  return paragraphs([...kept.flat(), whole ? [] : [LEFT_OUT]]);
}

function failureBlocks(failure: Failure, replay: string | undefined): string[][] {
  const stderr = stderrOf(failure);
  const entry = baselineEntryOf(failure);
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
    entry ? ['In a baseline:', ...fenced([entry])] : [],
    replay ? fenced([replay], 'sh') : [],
  ];
}
