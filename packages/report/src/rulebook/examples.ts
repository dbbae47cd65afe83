import { diceOf, isUncertain, LUCKY_DICE, referee } from '@rulewright/judge';
import {
  examplesOf,
  featuresOf,
  percentOf,
  showValue,
  type TellingCase,
  tellingCases,
  withNames,
} from '@rulewright/runner/pure';
import {
  copyOf,
  type Dice,
  type Draw,
  type Edition,
  type Example,
  type Film,
  type Grid,
  groupBy,
  inForce,
  type Picture,
  same,
  type Suite,
} from '@rulewright/spec';
import { slugger } from '../file-name.js';
import { familyOf } from '../report-words.js';
import { cardsOf, svgFile } from '../svg/cards.js';
import type { IndexedExample } from './spec-index.js';

/** An example of a rulebook: one that its author wrote, or a generated case. */
export type BookExample = Example & { id: string } & Pick<
    TellingCase,
    'mistake' | 'declared' | 'roll'
  >;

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
function plainFilm(
  { facts, comparedByShape }: Edition,
  input: unknown,
  output: unknown,
  picture: Picture,
): Film {
  // Where an output has the fields of its input, what stays as it was is not worth a line.
  const before = (comparedByShape && facts?.(input)) || [];
  const all = (facts?.(output) ?? []).filter(({ value }) => value !== undefined);
  const outcome = all.filter((fact) => !before.some((one) => same(one, fact)));
  const lines = outcomeLines({ title: '', shows: [], input: {}, outcome }, picture);
  const grid: Grid = { kind: 'grid', marks: [], legend: [] };
  return {
    stills: [
      {
        title: 'After',
        grid,
        lines: lines[0] ? lines : [all[0] ? 'Nothing changes.' : showValue(output)],
      },
    ],
  };
}

/** The dice of a numbered roll. With 0 every chance comes up, and with none they depend on the input. */
export const diceFor = (roll: number | undefined): Dice | undefined =>
  roll === undefined ? undefined : roll === 0 ? LUCKY_DICE : diceOf(roll);

/** How the chances of a run fell, one line for each. */
export function drawLines({ clauses }: Edition, draws: readonly Draw[]): string[] {
  return draws.filter(isUncertain).map((draw) => {
    const { title = draw.clause } = clauses.find(({ id }) => id === draw.clause) ?? {};
    return `The chance of ${percentOf(draw)} under "${title}" ${draw.happened ? 'came up' : 'did not come up'}.`;
  });
}

/** A picture of an input and of a right answer to it, which does not give away beforehand what happens. */
export function playedPicture(
  suite: Suite,
  input: unknown,
  declared: object = {},
  roll?: number,
): Picture {
  const { edition } = suite;
  const model = referee(edition, featuresOf(edition), declared);
  const { output, draws } = model.forward(input, undefined, diceFor(roll));
  const answer = copyOf(output);
  const played = suite.picture(input, edition.parameters, { answer, referee: model });
  const plain = played.film ?? plainFilm(edition, input, answer, played);
  const luck = drawLines(
    edition,
    draws.filter(({ happened }) => happened || !played.film),
  );
  const stills = plain.stills.map((one, n, { length }) =>
    n === length - 1 ? { ...one, lines: [...one.lines, ...luck] } : one,
  );
  const film = { ...plain, stills };
  return { ...played, panels: suite.picture(input, edition.parameters).panels, film };
}

/** Draws an example into `files`. */
export function drawExample(
  suite: Suite,
  example: BookExample,
  files: Map<string, string>,
): IndexedExample {
  const { id, title, input, outcome, mistake, declared, roll } = example;
  const picture = playedPicture(suite, input, declared, roll);
  const { before, after } = cardsOf(withoutAsides(picture, example.shows));
  const pictures = [...before, ...after.flat()].map((card, n) => {
    const path = `pictures/${id}.${n}.svg`;
    files.set(path, svgFile(card));
    return { path, description: card.description };
  });
  const told = outcomeLines(example, picture);
  return { id, title, input, outcome: [...outcome], told, pictures, mistake, declared, roll };
}
