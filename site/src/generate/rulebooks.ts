import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { firstAndLast } from '@rulewright/cli/catalogue';
import type { SpecIndex } from '@rulewright/report';
import {
  code,
  counted,
  markup,
  paragraphs,
  prose,
  sentence,
  table,
} from '@rulewright/report/parts';
import { builtEditions } from '../editions.js';
import { DOCS, put, take } from './folders.js';
import { rulewright } from './run.js';

/** For the home page: the name of each game, a clause, and which picture of its example shows it well. */
const SHOWCASE = {
  'arena-hero@0.14': ['Arena Hero', 'combat.shot-obstacle', 0],
  'party@1': ['Party', 'ai.attack-after-move', -1],
  'scifi@1': ['SciFi', 'shield.wears', -1],
} as const;
const HERO = ['arena-hero@0.14', 'combat.damage-adds', 0] as const;

const indexOf = (edition: string): SpecIndex => take(`rules/${edition}/spec.json`);

/** Each edition's pages are what `rulewright docs` writes. */
export async function writeRulebooks(ids: readonly string[], littleCode: boolean): Promise<void> {
  const withCode = firstAndLast
    .slice(0, littleCode ? 1 : undefined)
    .map(({ edition }) => edition.id);
  const options = (id: string): string[] => (withCode.includes(id) ? [] : ['--no-code']);
  await Promise.all(
    ids.map((id) => rulewright(['docs', id, '--out', join(DOCS, 'rules', id), ...options(id)])),
  );
  for (const id of ids) {
    for (const name of ['schemas', 'spec.json'])
      cpSync(join(DOCS, 'rules', id, name), join(DOCS, 'public/rules', id, name), {
        recursive: true,
      });
  }
  const row = ({ ruleset, summary, clauses, laws, openPoints }: SpecIndex): string[] => [
    `[${code(ruleset)}](${ruleset}/index.md)`,
    prose(summary),
    `${counted(clauses.length, 'clause')}, ${counted(laws.length, 'law')}, [${counted(openPoints.length, 'open point')}](${ruleset}/open-points.md)`,
    `[spec.json](./${ruleset}/spec.json)`,
  ];
  const sections = Object.entries(builtEditions()).flatMap(([game, own]) => [
    [`## [${game}](${own.at(-1)}/index.md)`],
    table(['Edition', 'In short', 'Has', 'As data'], own.map(indexOf).map(row)),
  ]);
  put(
    'rules/index.md',
    paragraphs([
      ['# Rulebooks'],
      [
        'Each is generated from the code that judges engines, so it says what is tested. Where a game has several editions, a menu at the top of its rulebook chooses among them.',
      ],
      [
        'To put one on your own site, see [Publishing](../publishing.md#a-rulebook-for-your-own-site).',
      ],
      ...sections,
    ]),
  );
  put(
    'rules/showcase.md',
    `<div class="showcase">${Object.entries(SHOWCASE).map(showcase).join('')}</div>\n`,
  );
  cpSync(join(DOCS, pictureOf(...HERO).path), join(DOCS, 'public/hero.svg'));
}

function pictureOf(
  edition: string,
  clause: string,
  n: number,
): { rule: string; path: string; description: string } {
  const { clauses, examples } = indexOf(edition);
  const rule = clauses.find(({ id }) => id === clause);
  const picture = examples.find(({ id }) => id === rule?.examples[0])?.pictures.at(n);
  if (!rule || !picture)
    throw new Error(`The home page needs an example of ${clause} in ${edition}.`);
  return { ...picture, rule: rule.text, path: `rules/${edition}/${picture.path}` };
}

function showcase([edition, [game, clause, n]]: [
  string,
  readonly [string, string, number],
]): string {
  const { rule, path, description } = pictureOf(edition, clause, n);
  return markup`<a href="./rules/${edition}/#${clause}"><strong>${game}</strong><span>${sentence(rule)}</span><img src="./${path}" alt="${description}"></a>`
    .source;
}
