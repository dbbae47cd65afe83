import { referee } from '@rulewright/judge';
import { examplesOf, featuresOf, showValue, withNames } from '@rulewright/runner/pure';
import {
  copyOf,
  type Edition,
  type Example,
  groupBy,
  type Picture,
  type Suite,
} from '@rulewright/spec';
import { slugger } from '../file-name.js';
import { cardsOf, svgFile } from '../svg/cards.js';
import type { IndexedExample } from './spec-index.js';

/** An edition's examples, each with the id that it has in a rulebook. */
export function namedExamples(edition: Edition): (Example & { id: string })[] {
  const slug = slugger();
  return examplesOf(edition).map((example) => ({ ...example, id: slug(example.title) }));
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

/** Draws every example into `files`, and says which of them show a clause. */
export function drawExamples(
  suite: Suite,
  files: Map<string, string>,
): { examples: IndexedExample[]; showing(clause: string): string[] } {
  const { edition } = suite;
  const model = referee(edition, featuresOf(edition), {});
  const runs = namedExamples(edition).map((example) => ({
    example,
    ...model.forward(example.input),
  }));
  const examples = runs.map(({ example, output }): IndexedExample => {
    const { id, title, input, outcome } = example;
    const played = suite.picture(input, edition.parameters, {
      answer: copyOf(output),
      referee: model,
    });
    // The notes of a judged picture give away what happens.
    const { before, after } = cardsOf({
      ...suite.picture(input, edition.parameters),
      film: played.film,
    });
    const pictures = [...before, ...after.flat()].map((card, n) => {
      const path = `pictures/${id}.${n}.svg`;
      files.set(path, svgFile(card));
      return { path, description: card.description };
    });
    return {
      id,
      title,
      input,
      outcome: [...outcome],
      told: outcomeLines(example, played),
      pictures,
    };
  });
  const bySize = runs.toSorted((a, b) => suite.size(a.example.input) - suite.size(b.example.input));
  const showing = (clause: string): string[] => {
    const written = runs.filter(({ example }) => example.shows.includes(clause));
    const chosen =
      written.length > 0
        ? written
        : bySize.filter(({ exercised }) => exercised.has(clause)).slice(0, 1);
    return chosen.map(({ example }) => example.id);
  };
  return { examples, showing };
}
