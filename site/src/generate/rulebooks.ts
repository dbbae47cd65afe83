import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { suites } from '@rulewright/cli/catalogue';
import type { SpecIndex } from '@rulewright/report';
import { code, counted, markup, paragraphs, prose, table } from '@rulewright/report/parts';
import { DOCS, put, take } from './folders.js';
import { rulewright } from './run.js';

/** For the home page: the name of each game, and a clause whose example shows it well. */
const SHOWCASE = {
  'arena-hero@0.14': ['Arena Hero', 'combat.damage-adds'],
  'party@1': ['Party', 'ai.attack-after-move'],
  'scifi@1': ['SciFi', 'shield.absorbs'],
} as const;

export const indexOf = (edition: string): SpecIndex => take(`rules/${edition}/spec.json`);

/** Each edition's pages are what `rulewright docs` writes. */
export async function writeRulebooks(): Promise<void> {
  const ids = suites.map(({ edition }) => edition.id);
  await Promise.all(ids.map((id) => rulewright(['docs', id, '--out', join(DOCS, 'rules', id)])));
  for (const id of ids) {
    for (const name of ['schemas', 'spec.json'])
      cpSync(join(DOCS, 'rules', id, name), join(DOCS, 'public/rules', id, name), { recursive: true });
  }
  const rows = ids.map(indexOf).map(({ ruleset, summary, clauses, laws, openPoints }) => [
    `[${code(ruleset)}](${ruleset}/index.md)`,
    prose(summary),
    `${counted(clauses.length, 'clause')}, ${counted(laws.length, 'law')}, [${counted(openPoints.length, 'open point')}](${ruleset}/open-points.md)`,
    `[spec.json](./${ruleset}/spec.json)`,
  ]);
  put(
    'rules/index.md',
    paragraphs([
      ['# Rulebooks'],
      ['Each is generated from the code that judges engines, so it says what is tested.'],
      table(['Edition', 'Game', 'Has', 'As data'], rows),
      ['To put one on your own site, see [Publishing](../publishing.md#a-rulebook-for-your-own-site).'],
    ]),
  );
  put('rules/showcase.md', `<div class="showcase">${Object.entries(SHOWCASE).map(showcase).join('')}</div>\n`);
}

function showcase([edition, [game, clause]]: [string, readonly [string, string]]): string {
  const { clauses, examples } = indexOf(edition);
  const { text, examples: [id] = [] } = clauses.find((one) => one.id === clause) ?? {};
  const pictures = examples.find((one) => one.id === id)?.pictures ?? [];
  const picture = pictures.at(pictures.length > 2 ? -1 : 0);
  if (!picture || !text) throw new Error(`The home page needs an example of ${clause} in ${edition}.`);
  return markup`<a href="./rules/${edition}/#${clause}"><strong>${game}</strong><span>${text.replaceAll('`', '')}</span><img src="./rules/${edition}/${picture.path}" alt="${picture.description}"></a>`
    .source;
}
