// The pages that lead to the rulebooks.
import type { SpecIndex } from '@rulewright/report';
import {
  cardsOf,
  code,
  counted,
  escaped,
  failureArticle,
  type Markup,
  markup,
  mismatchRows,
  paragraphs,
  prose,
  sentence,
  svgFile,
  table,
} from '@rulewright/report/parts';
import type { Plan } from '../plan.js';
import type { Caught } from './caught-bug.js';
import { gamesOf, indexOf, type SiteGame, titleOf } from './folder.js';

/** Markup as one block of a page, which neither Markdown nor Vue takes for its own. */
const block = ({ source }: Markup): string =>
  `<div v-pre>${source.replaceAll('\n', '&#10;')}</div>\n`;

const matter = (fields: object): string[] => ['---', JSON.stringify(fields), '---'];

export const PLAYGROUND_PAGE = paragraphs([
  matter({ layout: 'page', title: 'Playground', sidebar: false, footer: false }),
  ['<Playground />'],
]);

/** A failure, with a link that opens it in the playground. */
export function caughtPart({ base }: Plan, caught: Caught | undefined): string {
  if (!caught) return '';
  const { edition, fault, mistake, failure } = caught;
  const link = `${base}playground.html#${new URLSearchParams({ edition, fault })}`;
  const plain = { ...failure, input: undefined, answer: undefined };
  return paragraphs([
    ['## A bug being caught'],
    [
      prose(
        `This engine is wrong on purpose. ${mistake} Its author gets the broken rule, and the smallest scene that shows it.`,
      ),
    ],
    [
      block(
        markup`<div class="caught">${failureArticle(plain, 'caught', markup`<a href="${link}">Open it in the playground</a>`)}</div>`,
      ),
    ],
  ]);
}

/** The same failure on one card, for the top of a home page. */
export function caughtPicture({ rule, failure }: Caught): string | undefined {
  const { picture, rightFilm } = failure;
  const lines = mismatchRows(failure)
    .slice(0, 2)
    .flatMap(([subject, expected, actual]) => [
      `For ${subject}, the rules give ${expected}.`,
      `The engine gave ${actual}.`,
    ]);
  const films = [rightFilm, picture?.film].flatMap((film, n) => {
    const last = film?.stills.at(-1);
    const own = n === 0 ? lines.filter((_, place) => place % 2 === 0) : lines;
    return last ? { stills: [{ ...last, title: `✗ ${rule}`, lines: own }] } : [];
  });
  const card = picture && cardsOf(picture, films).after.at(-1)?.[0];
  return card && svgFile(card);
}

/** A card for each game, with one of its rules. */
export function showcasePart(plan: Plan): string {
  const card = ({ name, title, main }: SiteGame): Markup => {
    const { clauses, examples } = indexOf(plan, main.id);
    const wanted = plan.settings.games?.[name]?.clause;
    const rule = clauses.find(({ id }) => id === wanted) ?? clauses.find((one) => one.examples[0]);
    const picture = examples.find(({ id }) => id === rule?.examples[0])?.pictures.at(-1);
    const book = `${plan.base}rules/${main.id}/`;
    return markup`<a href="${book}"><strong>${title}</strong><span>${sentence(rule?.text ?? '')}</span>${picture && markup`<img src="${`/rules/${main.id}/${picture.path}`}" alt="${picture.description}">`}</a>`;
  };
  return block(markup`<div class="showcase">${gamesOf(plan).map(card)}</div>`);
}

/** The topics of one game, as the tiles of a home page. */
function tilesOf({ ruleset, topics, clauses }: SpecIndex): object[] {
  return topics
    .filter(({ page, technical }) => page && !technical)
    .map(({ title, page = '', clauses: ids }) => {
      const titles = clauses.filter(({ id }) => ids.includes(id)).map((one) => one.title);
      const details =
        titles.slice(0, 4).join(' · ') +
        (titles.length > 4 ? ` · and ${titles.length - 4} more` : '');
      return {
        title: escaped(title),
        details: escaped(details),
        link: `/rules/${ruleset}/${page}`,
      };
    });
}

/** @param hasPicture - whether there is a `caught.svg` */
export function homePage(plan: Plan, hasPicture: boolean): string {
  const games = gamesOf(plan);
  const index = indexOf(plan, (games[0] as SiteGame).main.id);
  const isOne = games.length === 1;
  const hero = {
    name: escaped(titleOf(plan)),
    text: 'The rules, clause by clause',
    tagline: escaped(
      plan.settings.description ??
        (isOne ? `${index.summary}.` : 'Each has a picture, and tests engines.'),
    ),
    ...(hasPicture && { image: { src: '/caught.svg', alt: 'A bug being caught' } }),
    actions: [
      {
        theme: 'brand',
        text: 'Read the rules',
        link: isOne ? `/rules/${index.ruleset}/` : '/rules/',
      },
      { theme: 'alt', text: 'Open the playground', link: '/playground' },
    ],
  };
  return paragraphs([
    matter({ layout: 'home', hero, ...(isOne && { features: tilesOf(index) }) }),
    isOne ? [] : ['## The games', '', '<!--@include: ./parts/games.md-->'],
    ['<!--@include: ./parts/caught.md-->'],
  ]);
}

export function rulebooksPage(plan: Plan): string {
  const row = ({ ruleset, summary, clauses, laws, openPoints }: SpecIndex): string[] => [
    `[${code(ruleset)}](${ruleset}/index.md)`,
    prose(summary),
    `${counted(clauses.length, 'clause')}, ${counted(laws.length, 'law')}, [${counted(openPoints.length, 'open point')}](${ruleset}/open-points.md)`,
    `[spec.json](./${ruleset}/spec.json)`,
  ];
  return paragraphs([
    ['# Rulebooks'],
    [
      'Each is generated from the code that judges engines, so it says what is tested. Where a game has several editions, a menu at the top of its rulebook chooses among them.',
    ],
    ...gamesOf(plan).flatMap(({ title, main, entries }) => [
      [`## [${prose(title)}](${main.id}/index.md)`],
      table(
        ['Edition', 'In short', 'Has', 'As data'],
        entries.map(({ id }) => row(indexOf(plan, id))),
      ),
    ]),
  ]);
}
