import { showValue } from '@rulewright/runner/pure';
import { anchorName } from '../file-name.js';
import { anchor, code, prose, section, table } from '../markdown.js';
import { counted, paragraphs } from '../style.js';
import type { IndexedRule, SpecIndex } from './spec-index.js';
import { topicText } from './topic-page.js';

/** The line of a rule in the contents. It has the rule's permanent anchor. */
function entryOf({ id, title = id, page }: IndexedRule): string {
  return `- [${prose(title)}](${page}) ${anchor(anchorName(id))}`;
}

/** The first page of a rulebook: what the game is about, and where each rule is. */
export function rulesPage(index: SpecIndex): string {
  const clauses = new Map(index.clauses.map((one) => [one.id, one]));
  return paragraphs([
    [`# The rules of ${code(index.ruleset)}`],
    [prose(`${index.summary.replace(/\.$/, '')}.`)],
    ...changes(index),
    ...index.topics.flatMap(({ title, text = '', page, clauses: ids }) =>
      page
        ? [
            [`## [${prose(title)}](${page})`],
            ids.flatMap((id) => clauses.get(id) ?? []).map(entryOf),
          ]
        : [[`## ${prose(title)}`], topicText(text, index)],
    ),
    ...section('## [Laws](laws.md)', [index.laws.map(entryOf)]),
    ['## For engine authors'],
    [
      `Engines are tested against each of these ${counted(index.clauses.length, 'clause')}. A clause comes from the game's source or, where that is silent, from a ruling. ` +
        'See also the [parameters and features](parameters.md), the [open points](open-points.md) and the [schemas](schemas.md).',
    ],
  ]);
}

/** For a proposal: how it differs from its base. */
function changes({ base, parameters, clauses, laws }: SpecIndex): string[][] {
  if (!base) return [];
  const pages = new Map([...clauses, ...laws].map(({ id, page }) => [id, page]));
  const values = parameters
    .filter(({ was }) => was !== undefined)
    .map(({ name, was, value }) => [name, showValue(was), showValue(value)].map(code));
  const rules = base.changes.map(({ id, kind, change, old = '', new: fresh = '' }) => [
    pages.has(id) ? `[${code(id)}](${pages.get(id)})` : code(id),
    `${kind} ${change}`,
    prose(old),
    prose(fresh),
  ]);
  return section(`## What it changes in ${code(base.ruleset)}`, [
    table(['Parameter', 'Was', 'Is'], values),
    table(['Rule', 'Change', 'It said', 'It says'], rules),
  ]);
}
