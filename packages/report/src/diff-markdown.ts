import {
  type BehaviourChange,
  type BrokenLaw,
  type Diff,
  showValue,
  withNames,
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
import { fencedDrawing as drawing } from './draw.js';
import { code, details, prose, section, table } from './markdown.js';
import { paragraphs } from './style.js';

/** The rows from which on a table is folded away. */
const LONG = 12;

/** What `diff` found, as Markdown for a pull request. */
export function markdownDiff(diff: Diff): string {
  return diffDocument(diff, '##', ({ picture }) => [drawing(picture)]);
}

/**
 * @param top - the marks of its first heading
 * @param scene - shows the scene of a change
 * @param titles - the headings of some clauses, in place of their ids
 */
export function diffDocument(
  diff: Diff,
  top: string,
  scene: (change: BehaviourChange) => string[][],
  titles: ReadonlyMap<string, string | undefined> = new Map(),
): string {
  const part = (title: string, blocks: string[][]): string[][] =>
    section(`${top}# ${title}`, blocks);
  const heading = (id: string): string[] => [`${top}## ${prose(titles.get(id) ?? '') || code(id)}`];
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
    [`${top} ${sides.join(' → ')}`],
    [`**${verdict}.** ${prose(meaning)}`],
    ...part('Parameters', [table(['Parameter', ...sides], values)]),
    ...part(
      'Laws that are broken',
      diff.laws.flatMap((law) => [heading(law.id), ...lawBlocks(law)]),
    ),
    ...part(
      'Behaviour',
      diff.changes.flatMap((change) => [
        heading(change.id),
        ...changeBlocks(change, diff, scene(change)),
      ]),
    ),
    ...part(UNSEEN, [diff.unseen.map((one) => `- ${prose(unseenText(one))}`)]),
    ...part('Schemas', [table(['Message', 'Change', 'For senders', 'For receivers'], schemas)]),
    ...part('Rules', folded(table(['Id', 'Change', ...sides], rules), rules.length)),
    ...remarksOf(diff).map((note) => [prose(note)]),
  ]);
}

function folded(lines: string[], rows: number): string[][] {
  return rows < LONG ? [lines] : details(`${rows} changes`, [lines]);
}

function changeBlocks(change: BehaviourChange, diff: Diff, scene: string[][]): string[][] {
  const rows = outcomeRows(change).map(([name = '', ...values]) => [
    prose(name),
    ...values.map(code),
  ]);
  const sentence = sentenceOf(change);
  return [
    sentence ? [prose(sentence)] : [],
    ...scene,
    table(['', code(diff.old), code(diff.new)], rows),
    [prose(reachOf(change, diff))],
  ];
}

function lawBlocks(law: BrokenLaw): string[][] {
  const { rule, picture, mismatches, inputs = [] } = law;
  const rows = mismatches.map(({ subject, field, expected, actual }) => [
    prose(withNames(`${subject}: ${field}`, picture)),
    ...[expected, actual].map((value) => code(showValue(value, picture))),
  ]);
  const several =
    inputs.length > 1
      ? `This is the first of ${inputs.length} inputs, which are all in \`diff.json\`. `
      : '';
  return [
    [prose(rule)],
    drawing(picture),
    table(['', 'By the law', 'By the new rules'], rows),
    [several + consequenceOf(law)],
  ];
}
