import type { Cell } from '@rulewright/spec-arena-hero/messages';

interface Entry<T> {
  readonly x: number;
  readonly y: number;
  readonly value: T;
  next: Entry<T> | undefined;
}

/**
 * A sparse map from cells to values. It is a hash table of its own, since no number can hold both
 * axes, and keys of text or nested maps take several times as long.
 */
export class Grid<T> {
  readonly #buckets: (Entry<T> | undefined)[];
  readonly #shift: number;
  readonly #values: T[] = [];

  /** @param size - about the most cells that it will hold. More are only slower. */
  constructor(size: number) {
    this.#shift = Math.clz32(size + 1);
    this.#buckets = new Array<Entry<T> | undefined>(2 ** (32 - this.#shift));
  }

  /** The value at `[x, y]`, if there is one. */
  get(x: number, y: number): T | undefined {
    let entry = this.#buckets[this.#bucketOf(x, y)];
    while (entry !== undefined && (entry.x !== x || entry.y !== y)) entry = entry.next;
    return entry?.value;
  }

  /** The value at a cell, which `create` supplies the first time. */
  open(cell: Cell, create: (cell: Cell) => T): T {
    const x = cell[0];
    const y = cell[1];
    const known = this.get(x, y);
    if (known !== undefined) return known;
    const bucket = this.#bucketOf(x, y);
    const value = create(cell);
    this.#buckets[bucket] = { x, y, value, next: this.#buckets[bucket] };
    this.#values.push(value);
    return value;
  }

  /** All values, in an order that callers must not rely on. */
  values(): T[] {
    return this.#values.slice();
  }

  /** Eight cells of a column get buckets in a row, as vision reads them. High bits count too. */
  #bucketOf(x: number, y: number): number {
    const column = Math.imul(x ^ (x / 2 ** 32), 0x9e3779b1) ^ (y >> 3) ^ (y / 2 ** 32);
    return ((Math.imul(column, 0x85ebca6b) >>> this.#shift) + y) & (this.#buckets.length - 1);
  }
}
