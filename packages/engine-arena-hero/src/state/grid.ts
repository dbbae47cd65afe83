import type { Cell } from '@rulewright/spec-arena-hero/wire';

/** A sparse map from cells to values. It nests two maps, since no number can hold both axes. */
export class Grid<T> {
  readonly #columns = new Map<number, Map<number, T>>();

  /** The value at `[x, y]`, if there is one. */
  get(x: number, y: number): T | undefined {
    return this.#columns.get(x)?.get(y);
  }

  /** The value at a cell, which `create` supplies the first time. */
  open(cell: Cell, create: (cell: Cell) => T): T {
    let column = this.#columns.get(cell[0]);
    if (column === undefined) this.#columns.set(cell[0], (column = new Map<number, T>()));
    let value = column.get(cell[1]);
    if (value === undefined) column.set(cell[1], (value = create(cell)));
    return value;
  }

  /** The values that share an x, keyed by y. */
  column(x: number): ReadonlyMap<number, T> | undefined {
    return this.#columns.get(x);
  }

  /** All values, in an order that callers must not rely on. */
  values(): T[] {
    const values: T[] = [];
    for (const column of this.#columns.values()) {
      for (const value of column.values()) values.push(value);
    }
    return values;
  }
}
