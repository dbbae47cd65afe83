import {
  type BehaviourChange,
  type Diff,
  diffVerdict,
  type RuleChange,
  showValue,
} from '@rulewright/runner/pure';
import {
  conclusionOf,
  consequenceOf,
  outcomeRows,
  reachOf,
  remarksOf,
  sentenceOf,
  UNSEEN,
  unseenText,
} from './diff-words.js';
import { draw } from './draw.js';
import { failureBlocks } from './failure-text.js';
import { plainLine } from './plain-text.js';
import { paragraphs, type Style, styleOf, type TerminalOptions } from './style.js';

/** What `diff` found, for a terminal. */
export function terminalDiff(diff: Diff, options: TerminalOptions = {}): string {
  const style = styleOf(options);
  const { colors, wrap } = style;
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [colors.bold(title), ...lines] : [];
  const [verdict, meaning] = conclusionOf(diff);
  const paint = diffVerdict(diff) === 'alike' ? colors.green : colors.yellow;
  const values = diff.parameters.map((one) => [one.name, showValue(one.old), showValue(one.new)]);
  const schemas = diff.schemas.flatMap(({ schema, path, change, senders, receivers }) => [
    ...wrap(`${schema}: ${path} ${change}`, 2),
    colors.dim(`    ${senders} for senders, ${receivers} for receivers`),
  ]);
  return paragraphs([
    [colors.bold(plainLine(`${diff.old} → ${diff.new}`))],
    section('Parameters', values.length > 0 ? table(values, diff, options) : []),
    section(
      'Rules',
      diff.rules.flatMap((one) => ruleLines(one, style)),
    ),
    section('Schemas', schemas),
    ...diff.changes.flatMap((change) => changeBlocks(change, diff, options)),
    ...diff.laws.flatMap((law) => [...failureBlocks(law, style), wrap(consequenceOf(law), 2)]),
    section(
      UNSEEN,
      diff.unseen.flatMap((one) => wrap(unseenText(one), 2)),
    ),
    remarksOf(diff).flatMap((note) => wrap(note, 0)),
    [`${colors.bold(paint(verdict.toUpperCase()))}  ${plainLine(meaning)}`],
  ]);
}

function ruleLines({ kind, id, change, ...text }: RuleChange, { colors, wrap }: Style): string[] {
  const signed = (sign: string, sentence: string | undefined): string[] =>
    (sentence && text.old !== text.new ? wrap(sentence, 6) : []).map((line, n) =>
      n === 0 ? `    ${sign}${line.slice(5)}` : line,
    );
  return [
    `  ${plainLine(id)}  ${colors.dim(`${kind} ${change}`)}`,
    ...signed('-', text.old).map(colors.red),
    ...signed('+', text.new).map(colors.green),
  ];
}

function changeBlocks(change: BehaviourChange, diff: Diff, options: TerminalOptions): string[][] {
  const style = styleOf(options);
  const { colors, wrap } = style;
  const { id, picture } = change;
  const sentence = sentenceOf(change);
  return [
    [colors.bold(colors.yellow(`≠ ${plainLine(id)}`)), ...(sentence ? wrap(sentence, 2) : [])],
    draw(picture, style),
    table(outcomeRows(change), diff, options),
    wrap(reachOf(change, diff), 2).map(colors.dim),
  ];
}

/** Rows of a name, an old value and a new one, side by side. */
function table(body: string[][], diff: Diff, { width = 100, color }: TerminalOptions): string[] {
  const cell = styleOf({ width: Math.floor((width - 8) / 3) });
  const rows = [['', diff.old, diff.new], ...body].map((row) =>
    row.map((text) => cell.wrap(plainLine(text), 0)),
  );
  const widths = [0, 1].map((column) =>
    Math.max(...rows.flatMap((row) => row[column] ?? []).map(({ length }) => length)),
  );
  const { dim } = styleOf({ color }).colors;
  return rows.flatMap((row, number) =>
    Array.from({ length: Math.max(...row.map(({ length }) => length)) }, (_, n) => {
      const line = `  ${row.map((lines, column) => (lines[n] ?? '').padEnd(widths[column] ?? 0)).join('   ')}`;
      return number === 0 ? dim(line) : line;
    }),
  );
}
