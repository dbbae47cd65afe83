// Laws for a ruleset that is compared by its facts.
import {
  type CaseSource,
  type Dice,
  type Exchange,
  type Finding,
  type Law,
  mismatchesOf,
  placesIn,
  type Referee,
  type Shapes,
} from '@rulewright/spec';
import { idsAt } from './by-shape.js';
import { renamed, reordered, withCellsMoved } from './twins.js';

/** A second input, which should end as the first does. */
export interface Twin<S extends Shapes> extends Pick<Law<S>, 'id' | 'title' | 'text' | 'inputs'> {
  /** Makes it. */
  twin(input: S['input'], dice: Dice, referee: Referee<S>): S['input'];
  /** Puts its answer in the terms of the first input. By default it is in those already. */
  back?(answer: S['answer'], input: S['input'], referee: Referee<S>): S['answer'];
}

/** A law that compares two inputs. Where the rules leave a choice, it is enough that both answers are right. */
export function twinLaw<S extends Shapes>({ twin, back, ...law }: Twin<S>): Law<S> {
  const check = ([first, second]: readonly Exchange<S>[], referee: Referee<S>): Finding => {
    const { facts } = referee.edition;
    if (!facts)
      throw new Error(`${law.id} needs a ruleset that is compared by its shape or its \`facts\`.`);
    if (!first || !second || JSON.stringify(first.input) === JSON.stringify(second.input))
      return 'idle';
    const answers = [
      first.answer,
      back ? back(second.answer, first.input, referee) : second.answer,
    ];
    const mismatches = mismatchesOf(facts(answers[0]), facts(answers[1]));
    if (mismatches.length === 0) return 'held';
    const right = answers.filter((one) => referee.judge(first.input, one).violations.length === 0);
    if (right.length === 2) return 'held';
    const { choices, freedoms, isLucky } = referee.forward(first.input);
    if (right.length === 0 && (isLucky || choices.length + freedoms.length > 0)) return 'idle';
    return mismatches.map((one) => ({ ...one, field: `${one.field} in the second run` }));
  };
  return { ...law, weight: 1, related: (...args) => [twin(...args)], check };
}

/** The law that order means nothing in the input's maps, and in its lists with `@key` or `@unordered`. */
export function orderLaw<S extends Shapes>(inputs: CaseSource<S>['inputs']): Law<S> {
  return twinLaw<S>({
    id: 'law.order',
    title: 'The order of lists does not matter',
    text: () => 'A scene ends the same way in whatever order its things are listed.',
    inputs,
    twin(input, dice, { edition }) {
      const paths = placesIn(edition.schemas.input, input)
        .filter(
          ({ shape }) =>
            shape.key ?? shape.unordered ?? (shape.additionalProperties && !shape.properties),
        )
        .map(({ path }) => path);
      return reordered(input, paths, dice);
    },
  });
}

/** The law that ids mean nothing. In each list with a `@key`, the lowest id and the highest change places, and so on. */
export function renamingLaw<S extends Shapes>(inputs: CaseSource<S>['inputs']): Law<S> {
  const swapped = <T>(value: T, input: S['input'], { edition }: Referee<S>): T => {
    const names = new Map<string, string>();
    for (const place of placesIn(edition.schemas.input, input)) {
      const ids = idsAt(place)
        .filter((id) => typeof id === 'string')
        .filter((id) => !names.has(id))
        .sort();
      for (const [n, id] of ids.entries()) names.set(id, ids.at(-1 - n) ?? id);
    }
    return renamed(value, names);
  };
  return twinLaw<S>({
    id: 'law.renaming',
    title: 'Names do not matter',
    text: () => 'A scene ends the same way when its things change names.',
    inputs,
    twin: (input, _, referee) => swapped(input, input, referee),
    back: swapped,
  });
}

/**
 * The law that left and right are alike. Each object with an `x` and a `y` is mirrored.
 * @param widthOf - gives the columns of the board, which are counted from 0
 * @param words - those that change places, such as `['left', 'right']`
 */
export function mirrorLaw<S extends Shapes>(
  inputs: CaseSource<S>['inputs'],
  widthOf: (input: S['input'], parameters: S['parameters']) => number,
  ...words: readonly (readonly [string, string])[]
): Law<S> {
  const names = new Map(words.flatMap(([a, b]) => [[a, b] as const, [b, a] as const]));
  const mirrored = <T>(value: T, input: S['input'], { parameters }: Referee<S>): T => {
    const last = widthOf(input, parameters) - 1;
    return renamed(
      withCellsMoved(value, ({ x, y }) => ({ x: last - x, y })),
      names,
    );
  };
  return twinLaw<S>({
    id: 'law.mirror',
    title: 'Left and right are alike',
    text: () => 'A mirrored scene ends as the mirror image of the first.',
    inputs,
    twin: (input, _, referee) => mirrored(input, input, referee),
    back: mirrored,
  });
}
