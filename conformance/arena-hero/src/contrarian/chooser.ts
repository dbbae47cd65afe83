import { freedoms, type Freedom, type FreedomWith, type Reading } from './freedoms.js';
import { hash, scramble, type Subject } from './hash.js';

/** Readings to take always, or a seed from which to pick one each time that a point arises. */
export type Take = Partial<Record<Freedom, string>> | { mix: number };

/** Throws if `take` names a freedom or a reading that does not exist. */
export function checkTake(take: Take): void {
  if ('mix' in take) return;
  const known = new Map<string, readonly string[]>(Object.entries(freedoms));
  for (const [freedom, reading] of Object.entries(take)) {
    if (known.get(freedom)?.includes(reading) !== true) {
      throw new Error(`There is no reading "${reading}" of "${freedom}". See \`freedoms\`.`);
    }
  }
}

/** Settles the open points of one Tick. The same question always gets the same answer. */
export class Chooser {
  readonly #take: Take;
  readonly #salt: number;

  constructor(take: Take, tick: number) {
    this.#take = take;
    this.#salt = hash(['mix' in take ? take.mix : 'fixed', tick]);
  }

  /** An arbitrary but repeatable unsigned number. */
  number(...about: Subject): number {
    return scramble(hash(about) ^ this.#salt);
  }

  reading<F extends Freedom>(freedom: F, ...about: Subject): Reading<F> {
    const readings: readonly Reading<F>[] = freedoms[freedom];
    return this.#among(freedom, readings, about) ?? freedoms[freedom][0];
  }

  sends(freedom: FreedomWith<'sent'>, ...about: Subject): boolean {
    return this.reading(freedom, ...about) === 'sent';
  }

  refuses(freedom: FreedomWith<'refused'>, ...about: Subject): boolean {
    return this.reading(freedom, ...about) === 'refused';
  }

  /** One of the true reasons, spelt as a code, or nothing if none is true. */
  reason<F extends Freedom>(
    freedom: F,
    holds: Record<Reading<F>, boolean>,
    ...about: Subject
  ): string | undefined {
    const readings: readonly Reading<F>[] = freedoms[freedom];
    const fitting = readings.filter((reading) => holds[reading]);
    return this.#among(freedom, fitting, about)?.toUpperCase().replaceAll('-', '_');
  }

  /** A list in its given order, reversed or shuffled. */
  arrange<T>(freedom: FreedomWith<'shuffled'>, items: readonly T[], ...about: Subject): T[] {
    if (items.length < 2) return [...items];
    const order = this.reading(freedom, ...about);
    if (order === 'ascending') return [...items];
    if (order === 'descending') return items.toReversed();
    const seed = this.number('shuffle', ...about);
    const shuffled: T[] = [];
    items.forEach((item, index) => shuffled.splice(scramble(seed + index) % (index + 1), 0, item));
    return shuffled;
  }

  #among<R extends string>(freedom: Freedom, list: readonly R[], about: Subject): R | undefined {
    const take = this.#take;
    if (list.length < 2) return list[0];
    if ('mix' in take) return list[this.number(freedom, ...about) % list.length];
    return list.find((reading) => reading === take[freedom]) ?? list[0];
  }
}
