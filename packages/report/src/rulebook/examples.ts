import { referee } from '@rulewright/judge';
import {
  examplesOf,
  featuresOf,
  showValue,
  type TellingCase,
  tellingCases,
  withNames,
} from '@rulewright/runner/pure';
import {
  copyOf,
  type Edition,
  type Example,
  type Grid,
  groupBy,
  inForce,
  type Picture,
  type Suite,
} from '@rulewright/spec';
import { slugger } from '../file-name.js';
import { familyOf } from '../report-words.js';
import { cardsOf, svgFile } from '../svg/cards.js';
import type { IndexedExample } from './spec-index.js';

/** An example of a rulebook: one that its author wrote, or a generated case. */
export type BookExample = Example & { id: string } & Pick<TellingCase, 'mistake' | 'declared'>;

/** An edition's examples, and a generated case for each clause that has none. */
export async function bookExamples(suite: Suite): Promise<BookExample[]> {
  const { edition } = suite;
  const slug = slugger();
  const written = examplesOf(edition).map((example) => ({ ...example, id: slug(example.title) }));
  const lacking = inForce(edition.clauses, edition.parameters)
    .map(({ id }) => id)
    .filter((id) => !written.some(({ shows }) => shows.includes(id)));
  const generated = (await tellingCases(suite, lacking)).map(({ clause, ...found }) => {
    const values = Object.entries(found.declared ?? {}).map(
      ([name, value]) => `, for an engine that declares \`${name}\` as ${showValue(value)}`,
    );
    const title = `The smallest scene that shows this rule${values.join('')}`;
    return { ...found, id: slug(`case of ${clause}`), title, shows: [clause], outcome: [] };
  });
  return [...written, ...generated];
}

/** An example's outcome, one line for each subject. */
export function outcomeLines({ outcome }: Example, picture: Picture): string[] {
  return [...groupBy(outcome, ({ subject }) => subject)].map(([subject, list]) => {
    const values = list.map(
      ({ field, value }) =>
        `${field.includes(' ') ? withNames(field, picture) : field} ${showValue(value, picture)}`,
    );
    return `${withNames(subject, picture)}: ${values.join(', ')}`;
  });
}

/**
 * A picture without what plays no part in it.
 * @param shows - the ids of the clauses that it is to show
 */
export function withoutAsides(picture: Picture, shows: readonly string[] = []): Picture {
  const { panels, film, names } = picture;
  const asides = (picture.asides ?? [])
    .filter(({ families }) => !shows.some((id) => families?.includes(familyOf({ id }))))
    .map(({ text }) => text);
  const kept = (lines: readonly string[]): string[] => lines.filter((one) => !asides.includes(one));
  const trimmed = (grid: Grid): Grid => ({
    ...grid,
    marks: grid.marks.filter(({ label, glyph }) => !asides.includes(label ?? glyph)),
    legend: grid.legend.filter(({ glyph }) => !asides.includes(glyph)),
  });
  return {
    names,
    panels: panels.map((one) =>
      one.kind === 'grid' ? trimmed(one) : { ...one, lines: kept(one.lines) },
    ),
    film: film && {
      ...film,
      stills: film.stills.map((one) => ({
        ...one,
        grid: trimmed(one.grid),
        lines: kept(one.lines),
      })),
    },
  };
}

/** What the rules make of an input, for a ruleset whose picture does not show that. */
function plainFilm({ facts }: Edition, output: unknown, picture: Picture): Picture['film'] {
  const outcome = (facts?.(output) ?? []).filter(({ value }) => value !== undefined);
  const lines = outcomeLines({ title: '', shows: [], input: {}, outcome }, picture);
  const grid: Grid = { kind: 'grid', marks: [], legend: [] };
  return { stills: [{ title: 'After', grid, lines: lines[0] ? lines : [showValue(output)] }] };
}

/** A picture of an input and of a right answer to it, which does not give away beforehand what happens. */
export function playedPicture(suite: Suite, input: unknown, declared: object = {}): Picture {
  const { edition } = suite;
  const model = referee(edition, featuresOf(edition), declared);
  const answer = copyOf(model.forward(input).output);
  const played = suite.picture(input, edition.parameters, { answer, referee: model });
  const film = played.film ?? plainFilm(edition, answer, played);
  return { ...played, panels: suite.picture(input, edition.parameters).panels, film };
}

/** Draws an example into `files`. */
export function drawExample(
  suite: Suite,
  example: BookExample,
  files: Map<string, string>,
): IndexedExample {
  const { id, title, input, outcome, mistake, declared } = example;
  const picture = playedPicture(suite, input, declared);
  const { before, after } = cardsOf(withoutAsides(picture, example.shows));
  const pictures = [...before, ...after.flat()].map((card, n) => {
    const path = `pictures/${id}.${n}.svg`;
    files.set(path, svgFile(card));
    return { path, description: card.description };
  });
  const told = outcomeLines(example, picture);
  return { id, title, input, outcome: [...outcome], told, pictures, mistake, declared };
}
