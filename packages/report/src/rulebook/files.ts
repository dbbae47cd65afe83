import { messagesOf, showValue } from '@rulewright/runner/pure';
import type { Suite } from '@rulewright/spec';
import { code, prose, section, table } from '../markdown.js';
import { paragraphs } from '../style.js';
import { indexOf, type RulebookOptions } from './index-of.js';
import { rulesPage } from './rules-page.js';
import { schemaPage } from './schema-page.js';
import type { SpecIndex } from './spec-index.js';
import { aboutLine, headingOf, topicPage } from './topic-page.js';

const LAWS = {
  title: 'Laws',
  text: 'A law compares runs, or holds over any run. It needs no model of the right answer.',
};

/** A suite's rulebook as Markdown, pictures, schemas and `spec.json`: the text of each file, by its path. */
export async function rulebookFiles(
  suite: Suite,
  options: RulebookOptions = {},
): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  const index = await indexOf(suite, options, files);
  const schemas = Object.entries(messagesOf(suite.edition)).map(([name, schema]) => ({
    name,
    schema,
  }));
  files.set('index.md', rulesPage(index));
  for (const topic of index.topics) {
    const clauses = index.clauses.filter(({ id }) => topic.clauses.includes(id));
    if (topic.page) files.set(topic.page, topicPage(topic, clauses, index));
  }
  if (index.laws.length > 0) files.set('laws.md', topicPage(LAWS, index.laws, index));
  files.set('parameters.md', parametersPage(index));
  files.set('open-points.md', openPointsPage(index));
  files.set('schemas.md', schemaPage(`The messages of ${code(index.ruleset)}`, schemas));
  const whole: SpecIndex = { ...index, files: [...files.keys()].sort() };
  return files.set('spec.json', `${JSON.stringify(whole, null, 2)}\n`);
}

function parametersPage({ ruleset, features, parameters }: SpecIndex): string {
  const parts = features.map(({ id, summary, needs = '' }) => [
    code(id),
    prose(summary),
    prose(needs),
  ]);
  const values = parameters.map(({ name, value, allowed, description = '' }) => [
    code(name),
    value === undefined ? '' : code(showValue(value)),
    `${prose(description)} *${prose(`It may be ${allowed}.`)}*`,
  ]);
  return paragraphs([
    [`# The parameters and features of ${code(ruleset)}`],
    [
      'These are the numbers in [its rules](index.md), and the parts of them that an engine can claim alone.',
    ],
    ...section('## Parameters', [table(['Parameter', 'Value', 'Meaning'], values)]),
    ...section('## Features', [table(['Feature', 'Covers', 'Needs'], parts)]),
  ]);
}

function openPointsPage({ ruleset, openPoints }: SpecIndex): string {
  return paragraphs([
    [`# The open points of ${code(ruleset)}`],
    [
      openPoints.length > 0
        ? "The source of [these rules](index.md) leaves some questions open. An engine may take any of the readings below, and its report says where it leaves the reference's."
        : '[These rules](index.md) leave nothing open.',
    ],
    ...openPoints.flatMap((point) => [
      headingOf(point),
      point.readings.map(
        ({ text }, n) => `${n + 1}. ${prose(text)}${n === 0 ? ' *(the reference)*' : ''}`,
      ),
      aboutLine(point),
    ]),
  ]);
}
