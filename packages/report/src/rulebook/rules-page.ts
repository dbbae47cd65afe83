import { showValue } from '@rulewright/runner/pure';
import { anchorName } from '../file-name.js';
import { anchor, code, details, prose, section, table } from '../markdown.js';
import { counted, paragraphs } from '../style.js';
import type { IndexedExample, IndexedItem, IndexedRule, SpecIndex } from './spec-index.js';

/** An example with more pictures than this is folded away. */
const MOST_PICTURES = 6;

const ORIGINS = { source: 'From the source', ruling: '**Our ruling**', proposal: '**Proposed**' };

/** The heading of a clause, a law or an open point, with its permanent anchor. */
export const headingOf = (marks: string, { id, title = id }: IndexedItem): string[] => [
  `${marks} ${prose(title)} ${anchor(anchorName(id))}`,
];

/** The line under its sentence. */
export function aboutLine({ id, needs, code: place }: IndexedItem, origin?: string): string[] {
  const parts = [
    `[${code(id)}](#${anchorName(id)})`,
    origin,
    needs && prose(`Needs ${needs}`),
    place && `[Code](${place})`,
  ];
  return [parts.filter(Boolean).join(' · ')];
}

/** All clauses, topic by topic, and then the laws. */
export function rulesPage(index: SpecIndex): string {
  const clauses = new Map(index.clauses.map((one) => [one.id, one]));
  const examples = new Map(index.examples.map((one) => [one.id, one]));
  const shown = new Set<string>();
  /** An example lies open under the first rule that has it, and no rule has two open. */
  const ruleBlocks = (rule: IndexedRule, origin: string): string[][] => {
    const own = rule.examples.flatMap((id) => examples.get(id) ?? []);
    const open = own.find(({ id, pictures }) => !shown.has(id) && pictures.length <= MOST_PICTURES);
    if (open) shown.add(open.id);
    const faults = rule.faults.map(({ id, mistake }) => `- ${prose(mistake)} (${code(id)})`);
    return [
      headingOf('###', rule),
      [prose(rule.text)],
      aboutLine(rule, origin),
      ...(open ? [[`**Example.** ${prose(open.title)}.`], ...exampleBlocks(open)] : []),
      ...own
        .filter((one) => one !== open)
        .flatMap((one) => details(`Example: ${one.title}`, exampleBlocks(one))),
      ...(faults.length > 0
        ? details(`Catches ${counted(faults.length, 'faulty engine')}`, [faults])
        : []),
    ];
  };
  return paragraphs([
    [`# The rules of ${code(index.ruleset)}`],
    [prose(`${index.summary.replace(/\.$/, '')}.`)],
    [
      `It has ${counted(index.clauses.length, 'clause')}. Each is one rule that engines are tested against, and comes either from the game's source or, where that is silent, from a ruling of ours. ` +
        'See also its [parameters and features](parameters.md), its [open points](open-points.md) and its [schemas](schemas.md).',
    ],
    ...changes(index),
    ...index.topics.flatMap(({ title, text = '', clauses: ids }) => [
      [`## ${prose(title)}`],
      ...text.split(/\n\s*\n/).map((part) => [prose(part)].filter(Boolean)),
      ...ids
        .flatMap((id) => clauses.get(id) ?? [])
        .flatMap((one) => ruleBlocks(one, ORIGINS[one.origin])),
    ]),
    ...section('## Laws', [
      ['A law compares runs, or holds over any run. It needs no model of the right answer.'],
      ...index.laws.flatMap((law) => ruleBlocks(law, 'A law')),
    ]),
  ]);
}

function exampleBlocks({ pictures, told }: IndexedExample): string[][] {
  return [
    pictures.map(({ path, description }) => `![${prose(description.slice(0, 300))}](./${path})`),
    told.map((line, n) => `> ${prose(line)}${n < told.length - 1 ? '<br />' : ''}`),
  ];
}

/** For a proposal: how it differs from its base. */
function changes({ base, parameters, clauses, laws }: SpecIndex): string[][] {
  if (!base) return [];
  const here = new Set([...clauses, ...laws].map(({ id }) => id));
  const values = parameters
    .filter(({ was }) => was !== undefined)
    .map(({ name, was, value }) => [name, showValue(was), showValue(value)].map(code));
  const rules = base.changes.map(({ id, kind, change, old = '' }) => [
    here.has(id) ? `[${code(id)}](#${anchorName(id)})` : code(id),
    `${kind} ${change}`,
    prose(old),
  ]);
  return section(`## What it changes in ${code(base.ruleset)}`, [
    table(['Parameter', 'Was', 'Is'], values),
    table(['Rule', 'Change', 'It said'], rules),
  ]);
}
