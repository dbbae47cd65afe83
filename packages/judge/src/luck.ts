import {
  canonical,
  Dice,
  type Draw,
  type Fact,
  listOf,
  type Moment,
  same,
  type Span,
} from '@rulewright/spec';
import { Random } from 'fast-check';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Branch } from './branches.js';

/** The steps in which a chance is rolled. */
const RESOLUTION = 2 ** 30;

/** Dice that depend on a value alone. */
export function diceOf(value: unknown): Dice {
  const text = canonical(value);
  let hash = 0x811c9dc5;
  for (let n = 0; n < text.length; n++) hash = Math.imul(hash ^ text.charCodeAt(n), 0x01000193);
  const dice = new Dice(new Random(xoroshiro128plus(hash)));
  // The first numbers of this source follow its seed too closely.
  for (let n = 0; n < 8; n++) dice.between(0, 1);
  return dice;
}

/** Dice with which every chance comes up, and every pick is the first. */
export const LUCKY_DICE = new Dice({ nextInt: (least) => least } as Random);

/** Whether a chance can fall either way. */
export const isUncertain = ({ least, most }: Span): boolean => most > 0 && least < 1;

/** Where a clause's chance or pick shows. */
export type Showing = Pick<Draw, 'clause' | 'subject' | 'field'>;

/** The chances and the free picks of one run. Without an answer they are rolled, and with one they are searched. */
export class Luck {
  draws: Draw[] = [];
  /** Whether anything could have gone another way. */
  isOpen = false;
  /** The picks that were to be read from the answer, which shows no allowed value. */
  readonly unshown: Showing[] = [];
  /** Those for which something was left to luck. */
  readonly subjects = new Set<string>();
  /** Just before the first chance or pick. */
  since: Moment | undefined;
  private dice: Dice | undefined;
  private facts: readonly Fact[] | undefined;

  /** @param factsOf - takes the answer apart, if the ruleset can */
  constructor(
    private readonly makeDice: () => Dice,
    private readonly factsOf: (() => readonly Fact[]) | undefined,
  ) {}

  /**
   * Whether something happens.
   * @param branch - absent if there is no answer
   */
  chance(showing: Showing, given: number | Span, branch: Branch | undefined): boolean {
    const { least, most } = typeof given === 'number' ? { least: given, most: given } : given;
    if (!(least >= 0 && least <= most && most <= 1)) {
      const message = `The rule of ${showing.clause} must give a chance from 0 to 1, and gave ${JSON.stringify(given)}.`;
      throw Object.assign(new Error(message), { near: showing.clause });
    }
    const isSure = !isUncertain({ least, most });
    this.isOpen ||= !isSure;
    if (!isSure) this.subjects.add(showing.subject);
    const happened = isSure
      ? least === 1
      : (branch?.roll() ?? this.rolled(RESOLUTION) < ((least + most) / 2) * RESOLUTION);
    this.draws.push({ ...showing, least, most, happened });
    return happened;
  }

  /** One of some values, for a run without an answer. */
  any<T>(options: readonly T[]): T | undefined {
    this.isOpen ||= options.length > 1;
    return options.length > 1 ? options[this.rolled(options.length)] : options[0];
  }

  /** Those of some values that the answer has in a field, or as items of it. It is absent if that cannot be told. */
  shown<T>({ subject, field }: Showing, options: readonly T[]): T[] | undefined {
    this.facts ??= this.factsOf?.();
    const value = this.facts?.find((one) => one.subject === subject && one.field === field)?.value;
    const held = [value, ...listOf(value)];
    return this.facts && options.filter((option) => held.some((one) => same(one, option)));
  }

  private rolled(sides: number): number {
    return (this.dice ??= this.makeDice()).between(0, sides - 1);
  }
}
