import type {
  Assessment,
  Check,
  Failure,
  News,
  Report,
  Status,
  Verification,
} from '@rulewright/runner';
import { groupBy } from '@rulewright/spec';
import type { ReportCommands } from './commands.js';
import { failureBlocks } from './failure-text.js';
import { plainLine } from './plain-text.js';
import { remarks } from './remarks.js';
import {
  effortOf,
  engineName,
  failureCount,
  familyOf,
  meaningOf,
  scopeOf,
  staleText,
  statusText,
} from './report-words.js';
import { counted, paragraphs, type Style, styleOf, type TerminalOptions } from './style.js';

/** How to write a report for a terminal. */
export interface ReportOptions extends TerminalOptions, Pick<ReportCommands, 'replay'> {
  /** Gives each clause a line of its own. */
  verbose?: boolean;
}

/** A report of `certify`, for a terminal. */
export function terminalReport(report: Report, options: ReportOptions = {}): string {
  const style = styleOf(options);
  const { engine, ruleset, features, stale = [] } = report;
  const name = engine ? `${engineName(report)} against ` : '';
  const scope = scopeOf(report).map(([title, list]) => `${title}: ${list.join(', ')}.`);
  const ran = features.tested.length > 0;
  const effort = ran ? ` (${effortOf(report)})` : '';
  return paragraphs([
    [style.colors.bold(name + plainLine(ruleset)), ...(ran ? style.wrap(scope.join(' '), 0) : [])],
    ...(ran ? body(report, style, options) : []),
    remarks(report, style),
    stale.flatMap((entry) => style.wrap(`✗ ${staleText(entry)}`, 0)),
    [
      verdictLine(
        report,
        meaningOf(report) + effort + (stale.length > 0 ? '. The baseline is out of date' : ''),
        style,
      ),
    ],
  ]);
}

/** What `verify` found, for a terminal. */
export function terminalVerification(result: Verification, options: ReportOptions = {}): string {
  const style = styleOf(options);
  const { runs, states, steps, checks, failures, features } = result;
  const applying = checks.filter(
    ({ status }) => status !== 'not-applicable' && status !== 'skipped',
  );
  const unjudged = applying.filter(({ status }) => status === 'not-exercised');
  const undecided = [...groupBy(applying, familyOf)].flatMap(([family, all]) => {
    const ids = all.filter((one) => unjudged.includes(one)).map(({ id }) => id);
    return ids.length === all.length && ids.length > 1 ? `${family}.*` : ids;
  });
  const amounts = [
    ...(runs > 0 || states === 0 ? [`${counted(runs, 'recorded run')}`] : []),
    ...(states > 0
      ? [`${counted(states, 'state')}, and ${counted(steps, 'Tick')} from one state to the next`]
      : []),
  ];
  const judged = `Judged ${amounts.join('; ')}, by ${applying.length - unjudged.length} of ${counted(applying.length, 'clause')}.`;
  const meanings = {
    conformant: 'All that could be judged holds. Recorded data is no certificate',
    nonconformant: failureCount(failures),
    inconclusive: 'Nothing could be judged',
  };
  return paragraphs([
    [
      style.colors.bold(`Recorded data against ${plainLine(result.ruleset)}`),
      ...style.wrap(`Features: ${features.tested.join(', ') || 'none'}.`, 0),
    ],
    ...body(result, style, options),
    style.wrap(judged, 0),
    undecided.length > 0
      ? style.wrap(`The data could not decide: ${undecided.join(', ')}.`, 0)
      : [],
    remarks(result, style),
    [verdictLine(result, meanings[result.verdict], style)],
  ]);
}

/** What a run has just found out, for a terminal. */
export function terminalNews(news: News, options: TerminalOptions = {}): string {
  const style = styleOf(options);
  if (news.kind === 'shrunk') return `\n${terminalFailure(news.failure, options)}\n`;
  const text = news.kind === 'found' ? `A case fails ${news.id}.` : news.text;
  return paragraphs([style.wrap(text, 0)]);
}

/** One failure, for a terminal. */
export function terminalFailure(failure: Failure, options: TerminalOptions = {}): string {
  return paragraphs(failureBlocks(failure, styleOf(options)));
}

function body(result: Assessment, style: Style, options: ReportOptions): string[][] {
  // After a failure, what was not reached is only noise.
  const cutShort = result.failures.length > 0 && !options.verbose;
  const readings = result.readings.flatMap(
    ({ id, question, engine, reference, count, instances = [] }) => [
      `  ${plainLine(id)}, seen ${counted(count, 'time')}`,
      ...style
        .wrap(
          `${question} This engine, in those cases: ${engine.replace(/\.?$/, '.')} The reference: ${reference}`,
          4,
        )
        .map(style.colors.dim),
      ...instances.flatMap((instance) => style.wrap(instance, 4).map(style.colors.dim)),
    ],
  );
  return [
    checkLines(result.checks, style, options.verbose ?? false, cutShort),
    readings.length > 0
      ? ['Allowed readings that differ from those of the reference engine:', ...readings]
      : [],
    ...result.failures.flatMap((failure) =>
      failureBlocks(failure, style, options.replay?.(failure)),
    ),
  ];
}

/** One line for each law, and for each family of clauses. */
function checkLines(
  checks: readonly Check[],
  { colors }: Style,
  verbose: boolean,
  cutShort: boolean,
): string[] {
  const shown = checks.filter(
    ({ status }) => status !== 'skipped' && (verbose || status !== 'not-applicable'),
  );
  const groups = groupBy(shown, ({ id, kind }) =>
    verbose || kind === 'law' ? id : `${familyOf({ id })}.*`,
  );
  const rows = [...groups].filter(
    ([, list]) => !cutShort || list.some(({ status }) => status !== 'not-exercised'),
  );
  const width = Math.max(0, ...rows.map(([name]) => name.length));
  return rows.map(([name, list]) => {
    const count = (status: Status): number => list.filter((one) => one.status === status).length;
    const [first] = list as [Check];
    const mark = count('broken')
      ? colors.red('✗')
      : count('not-exercised') + count('unjudged')
        ? colors.yellow('?')
        : count('held')
          ? colors.green('✓')
          : '-';
    const family = [
      `${count('held')} of ${counted(list.length, 'clause')} held`,
      ...(count('broken') ? [`${count('broken')} broken`] : []),
      ...(count('unjudged') ? [`${count('unjudged')} not judged`] : []),
      ...(count('not-exercised') ? [`${count('not-exercised')} never exercised`] : []),
    ];
    const text = name.endsWith('*')
      ? family.join(', ')
      : statusText(first) + (first.origin === 'ruling' ? ' (our ruling)' : '');
    return `  ${mark} ${plainLine(name).padEnd(width)}  ${colors.dim(plainLine(text))}`;
  });
}

function verdictLine({ verdict }: Assessment, meaning: string, { colors }: Style): string {
  const paint = {
    conformant: colors.green,
    nonconformant: colors.red,
    inconclusive: colors.yellow,
  };
  return `${colors.bold(paint[verdict](verdict.toUpperCase()))}  ${plainLine(meaning)}.`;
}
