import type { Measure, PlaytestReport, ScenarioResult } from '@rulewright/runner/pure';
import { plainLine } from '../plain-text.js';
import { paragraphs, type Style, styleOf, type TerminalOptions } from '../style.js';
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

/** What `playtest` found, for a terminal. */
export function terminalPlaytest(report: PlaytestReport, options: TerminalOptions = {}): string {
  const style = styleOf(options);
  const { colors, wrap } = style;
  const [verdict, meaning] = conclusionOf(report);
  const paint = report.changes.length > 0 ? colors.yellow : colors.green;
  return paragraphs([
    [colors.bold(plainLine(titleOf(report)))],
    ...report.scenarios.flatMap((scenario) => [
      [colors.bold(plainLine(scenario.id)), ...wrap(aboutOf(scenario, report), 2).map(colors.dim)],
      [...table(scenario, report, style), ...leftOut(scenario, report).map(colors.dim)],
      ...sweptGistOf(scenario).map((one) => sweepLines(one, report).map((line) => `  ${line}`)),
    ]),
    caveatsOf(report).flatMap((line) => wrap(line, 0)),
    [`${colors.bold(paint(verdict.toUpperCase()))}  ${meaning}`],
  ]);
}

function leftOut(scenario: ScenarioResult, report: PlaytestReport): string[] {
  const gist = gistOf(scenario, report);
  const { length } = scenario.measures.filter(
    (one) => hasChanged(one, report) && !gist.includes(one),
  );
  return length > 0
    ? [`  ≠ and ${length} more, of the same numbers at earlier ${plainLine(report.turn)}s`]
    : [];
}

function table(scenario: ScenarioResult, report: PlaytestReport, { colors }: Style): string[] {
  const measures = gistOf(scenario, report);
  const head = headOf(report);
  const rows = [head, ...measures.map((one) => rowOf(one, report).map(plainLine))];
  const widths = head.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  return rows.map((row, n) => {
    const text = row
      .map((cell, column) => cell[column ? 'padStart' : 'padEnd'](widths[column] ?? 0))
      .join('  ');
    if (n === 0) return colors.dim(`    ${text}`);
    return hasChanged(measures[n - 1] as Measure, report)
      ? colors.yellow(`  ≠ ${text}`)
      : `    ${text}`;
  });
}
