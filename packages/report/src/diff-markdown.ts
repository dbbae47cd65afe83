import {
  type BehaviourChange,
  type BrokenLaw,
  type Diff,
  showValue,
  withNames,
} from '@rulewright/runner';
import type { Picture } from '@rulewright/spec';
import {
  conclusionOf,
  KEPT_LAW,
  outcomeRows,
  reachOf,
  REMOVED_LAW,
  UNSEEN,
  unseenText,
} from './diff-words.js';
import { draw } from './draw.js';
import { code, fenced, prose, table } from './markdown.js';
import { paragraphs, styleOf } from './style.js';

/** The rows from which on a table is folded away. */
const LONG = 12;

/** What `diff` found, as Markdown for a pull request. */
export function markdownDiff(diff: Diff): string {
  const [verdict, meaning] = conclusionOf(diff);
  const sides = [code(diff.old), code(diff.new)];
  const values = diff.parameters.map((one) =>
    [one.name, showValue(one.old), showValue(one.new)].map(code),
  );
  const rules = diff.rules.map((one) => [
    code(one.id),
    `${one.kind} ${one.change}`,
    prose(one.old ?? ''),
    prose(one.new ?? ''),
  ]);
  const schemas = diff.schemas.map(({ schema, path, change, senders, receivers }) => [
    code(schema),
    `${code(path)} ${prose(change)}`,
    ...[senders, receivers].map((mark) => (mark === 'breaking' ? `**${mark}**` : mark)),
  ]);
  return paragraphs([
    [`## ${sides.join(' → ')}`],
    [`**${verdict}.** ${meaning}`],
    ...section('Parameters', [table(['Parameter', ...sides], values)]),
    ...section('Laws that are broken', diff.laws.flatMap(lawBlocks)),
    ...section(
      'Behaviour',
      diff.changes.flatMap((change) => changeBlocks(change, diff)),
    ),
    ...section(UNSEEN, [diff.unseen.map((one) => `- ${prose(unseenText(one))}`)]),
    ...section('Schemas', [table(['Message', 'Change', 'For senders', 'For receivers'], schemas)]),
    ...section('Rules', folded(table(['Id', 'Change', ...sides], rules), rules.length)),
    ...diff.notes.map((note) => [prose(note)]),
  ]);
}

function section(title: string, blocks: string[][]): string[][] {
  return blocks.flat().length > 0 ? [[`### ${title}`], ...blocks] : [];
}

function folded(lines: string[], rows: number): string[][] {
  return rows < LONG
    ? [lines]
    : [[`<details><summary>${rows} changes</summary>`], lines, ['</details>']];
}

function drawing(picture: Picture | undefined): string[] {
  return picture ? fenced(draw(picture, styleOf({})).map((line) => line.slice(4))) : [];
}

function changeBlocks(change: BehaviourChange, diff: Diff): string[][] {
  const { id, rule, picture } = change;
  const rows = outcomeRows(change).map(([name = '', ...values]) => [
    prose(name),
    ...values.map(code),
  ]);
  const sentence = rule.new ?? (rule.old && `No longer: ${rule.old}`);
  return [
    [`#### ${code(id)}`],
    sentence ? [prose(sentence)] : [],
    drawing(picture),
    table(['', code(diff.old), code(diff.new)], rows),
    [prose(reachOf(change, diff))],
  ];
}

function lawBlocks({ id, rule, picture, mismatches, inputs = [], removed }: BrokenLaw): string[][] {
  const rows = mismatches.map(({ subject, field, expected, actual }) => [
    prose(withNames(`${subject}: ${field}`, picture)),
    ...[expected, actual].map((value) => code(withNames(showValue(value), picture))),
  ]);
  const several =
    inputs.length > 1
      ? `This is the first of ${inputs.length} inputs, which are all in \`diff.json\`. `
      : '';
  return [
    [`#### ${code(id)}`],
    [prose(rule)],
    drawing(picture),
    table(['', 'By the law', 'By the new rules'], rows),
    [several + (removed ? REMOVED_LAW : KEPT_LAW)],
  ];
}
