import {
  explainable,
  terminalEditions,
  terminalExplanation,
  terminalRulebook,
} from '@rulewright/report';
import { unknownName } from '@rulewright/runner';
import { suiteOf, suites } from '../catalogue.js';
import { invocation, quoted, screen } from '../screen.js';

export function listCommand(edition: string | undefined): number {
  const hint = `\nFor the rules of one: ${quoted([...invocation(), 'list'])} <edition>\n`;
  const text = edition
    ? terminalRulebook(suiteOf(edition), screen())
    : terminalEditions(suites, screen()) + hint;
  process.stdout.write(text);
  return 0;
}

/** Without an edition, it explains an id once for each way in which the editions have it. */
export function explainCommand(id: string, edition: string | undefined): number {
  const candidates = edition ? [suiteOf(edition)] : suites;
  const having = candidates.filter((suite) => explainable(suite).includes(id));
  if (having.length === 0)
    throw unknownName('clause, law or open point', id, candidates.flatMap(explainable));
  const texts = having.map((suite) => terminalExplanation(suite, id, screen()));
  const body = (text: string): string => text.slice(text.indexOf('\n'));
  const distinct = texts.filter(
    (text, n) => texts.findIndex((one) => body(one) === body(text)) === n,
  );
  const alike =
    distinct.length < texts.length
      ? `\nThe same in ${having
          .slice(1)
          .map((one) => one.edition.id)
          .join(', ')}.\n`
      : '';
  process.stdout.write(distinct.join('\n') + alike);
  return 0;
}
