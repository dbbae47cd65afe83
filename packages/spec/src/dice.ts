import type { Random } from 'fast-check';

/** The usual draws, on top of fast-check's random source. */
export class Dice {
  constructor(private readonly random: Random) {}

  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number {
    return this.random.nextInt(min, max);
  }

  /** True with the given probability. */
  chance(probability: number): boolean {
    return this.between(0, 1023) < probability * 1024;
  }

  /** One of the options, of which there must be at least one. */
  pick<T>(options: readonly T[]): T {
    if (options.length === 0)
      throw new Error('There is nothing to pick from. `pickAny` takes an empty list.');
    return options[this.between(0, options.length - 1)] as T;
  }

  /** One of the options, if there is any. */
  pickAny<T>(options: readonly T[]): T | undefined {
    return options.length === 0 ? undefined : this.pick(options);
  }

  /** A copy in another order. */
  shuffle<T>(items: readonly T[]): T[] {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = this.between(0, last);
      [shuffled[last], shuffled[other]] = [shuffled[other] as T, shuffled[last] as T];
    }
    return shuffled;
  }
}
