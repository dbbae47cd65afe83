/** Counts events for each part of a match. A new match has new parts, so it starts from 0. */
export class Tally {
  readonly #counts = new WeakMap<object, number>();

  of(key: object): number {
    return this.#counts.get(key) ?? 0;
  }

  /** Counts one more, and tells the new count. */
  add(key: object): number {
    this.#counts.set(key, this.of(key) + 1);
    return this.of(key);
  }
}
