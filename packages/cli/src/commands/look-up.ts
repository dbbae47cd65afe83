import { referee } from '@rulewright/judge';
import {
  exampleOf,
  explainable,
  terminalEditions,
  terminalExplanation,
  terminalRulebook,
} from '@rulewright/report';
import { featuresOf, rulesOf, unknownName, UsageError, withWire } from '@rulewright/runner';
import { groupBy, type Suite } from '@rulewright/spec';
import { suites } from '../catalogue.js';
import { invocation, quoted, screen } from '../screen.js';

export function listCommand(
  suite: Suite | undefined,
  { features }: { features?: string[] },
): number {
  const hint = `\nFor the rules of one: ${quoted([...invocation(), 'list'])} <edition>\n`;
  const text = suite
    ? terminalRulebook(withWire(suite), features, screen())
    : terminalEditions(suites, screen()) + hint;
  process.stdout.write(text);
  return 0;
}

/** Without an edition, it explains an id once for each way in which the editions have it. */
export function explainCommand(
  id: string,
  named: Suite | undefined,
  { json }: { json?: boolean },
): number {
  const candidates = (named ? [named] : suites).map(withWire);
  const [first, ...others] = candidates.filter((suite) => explainable(suite).includes(id));
  if (!first) throw notFound(id, candidates);
  process.stdout.write(json ? exampleJson(first, id) : explanations([first, ...others], id));
  return 0;
}

function explanations(having: Suite[], id: string): string {
  const texts = having.map((suite) => ({ suite, text: terminalExplanation(suite, id, screen()) }));
  const groups = groupBy(texts, ({ text }) => text.slice(text.indexOf('\n')));
  const blocks = [...groups.values()].map(([one, ...alike]) => {
    const editions = alike.map(({ suite }) => suite.edition.id).join(', ');
    return `${one?.text}${editions && `\nThe same in ${editions}.\n`}`;
  });
  return blocks.join('\n');
}

function exampleJson(suite: Suite, id: string): string {
  const { edition } = suite;
  const example = exampleOf(suite, id);
  if (!example) throw new UsageError(`${id} has no example.`);
  const { output } = referee(edition, featuresOf(edition), {}).forward(example.input);
  return `${JSON.stringify({ ruleset: edition.id, input: example.input, output }, null, 2)}\n`;
}

function notFound(word: string, candidates: readonly Suite[]): UsageError {
  const rules = candidates.flatMap((suite) => [...rulesOf(suite)]);
  const naming = new Set(
    rules.filter(([, text]) => text.includes(`\`${word}\``)).map(([id]) => id),
  );
  return naming.size > 0
    ? new UsageError(`"${word}" is no id. It is named by ${[...naming].join(', ')}.`)
    : unknownName('clause, law or open point', word, candidates.flatMap(explainable));
}
