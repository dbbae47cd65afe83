import { gameOf, suiteOf, firstAndLast } from '@rulewright/cli/catalogue';
import { amend, Dice, type Suite } from '@rulewright/spec';
import { Random } from 'fast-check';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Job } from './soak-jobs.js';

/** Values of parameters, by name. */
export type Values = Record<string, unknown>;

/** What the schema of an edition's parameters says of one. */
export interface Range {
  type: string;
  description?: string;
  minimum?: number;
  maximum?: number;
  enum?: string[];
}

/** The random mixes that are tried for each edition. */
const MIXES = 20;

/** The ranges in which some engine is correct. */
export function rangesOf(edition: string): Record<string, Range> {
  const { definitions } = suiteOf(edition).edition.schemas.parameters as {
    definitions: Record<string, { properties: Record<string, Range> }>;
  };
  const ranges = { ...Object.values(definitions)[0]?.properties };
  // Above 1 it breaks the laws of energy, as it is meant to.
  if (ranges.siphonEfficiency) ranges.siphonEfficiency = { ...ranges.siphonEfficiency, maximum: 1 };
  return ranges;
}

export function propose(edition: string, parameters: Values): Suite {
  return amend(suiteOf(edition), { id: 'proposal@1', parameters });
}

function contradictionIn(base: string, values: Values): string | undefined {
  const { edition } = propose(base, values);
  return edition.contradiction?.(edition.parameters);
}

export function isCoherent(edition: string, values: Values): boolean {
  return contradictionIn(edition, values) === undefined;
}

/** All the values of a switch or a choice, or the ends of a range and a value between them. */
export function valuesIn(range: Range, dice: Dice): unknown[] {
  const { type, minimum = 0, maximum = 0 } = range;
  if (type === 'boolean') return [false, true];
  // Designers try small values more often than large ones.
  const share = (dice.between(1, 999) / 1000) ** 3;
  const between = Number(
    (minimum + share * (maximum - minimum)).toFixed(type === 'integer' ? 0 : 3),
  );
  return range.enum ?? [...new Set([minimum, between, maximum])];
}

export function diceFor(seed: number): Dice {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return new Dice(new Random(generator));
}

/** Values for some of the parameters, or for most of them, which go together. */
export function mixOf(edition: string, dice: Dice): Values {
  const share = dice.pick([0.15, 0.4, 0.8]);
  let mix: Values = {};
  for (const [name, range] of dice.shuffle(Object.entries(rangesOf(edition)))) {
    const more = { ...mix, [name]: dice.pick(valuesIn(range, dice)) };
    if (dice.chance(share) && isCoherent(edition, more)) mix = more;
  }
  return mix;
}

/** One value, with as few other changes as it takes to go with the rest. */
export function alone(edition: string, name: string, value: unknown): Values | undefined {
  const ranges = rangesOf(edition);
  const mended = (values: Values, depth: number): Values[] => {
    const why = contradictionIn(edition, values);
    if (why === undefined) return [values];
    const others = Object.entries(ranges).filter(
      ([other]) => depth > 0 && !(other in values) && why.includes(other),
    );
    return others.flatMap(([other, { minimum, maximum }]) =>
      [maximum, minimum].flatMap((end) =>
        end === undefined ? [] : mended({ ...values, [other]: end }, depth - 1),
      ),
    );
  };
  return [1, 2].flatMap((depth) => mended({ [name]: value }, depth))[0];
}

/** The reference engines under proposals: each parameter alone across its range, and random mixes. */
export function proposalJobs(seed: number): Job[] {
  const dice = diceFor(seed);
  return firstAndLast.flatMap(({ edition: { id: edition } }) => {
    const base = suiteOf(edition).edition.parameters as Values;
    const singles: Values[] = Object.entries(rangesOf(edition)).flatMap(([name, range]) =>
      valuesIn(range, dice)
        .filter((value) => value !== base[name])
        .flatMap((value): Values[] =>
          [alone(edition, name, value)].filter((one) => one !== undefined),
        ),
    );
    const mixes = Array.from({ length: MIXES }, () => mixOf(edition, dice));
    return [...singles, ...mixes].map((values): Job => {
      const suite = propose(edition, values);
      const engine = gameOf(edition).createEngine(suite.edition.parameters);
      return { edition, kind: 'proposals', title: JSON.stringify(values), suite, engine };
    });
  });
}
