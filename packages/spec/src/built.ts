import { Arbitrary, type Random, Stream, Value } from 'fast-check';
import { Dice } from './dice.js';

class Built<T> extends Arbitrary<T> {
  /** `simplify` knows only the values that `build` makes, and may throw on any other. */
  private readonly made = new WeakSet<object>();

  constructor(
    private readonly build: (dice: Dice) => T,
    private readonly simplify: (value: T) => Iterable<T>,
  ) {
    super();
  }

  generate(random: Random): Value<T> {
    return this.own(this.build(new Dice(random)));
  }

  canShrinkWithoutContext(value: unknown): value is T {
    return this.made.has(value as object);
  }

  shrink(value: T): Stream<Value<T>> {
    return new Stream(this.simpler(value));
  }

  private *simpler(value: T): IterableIterator<Value<T>> {
    for (const simpler of this.simplify(value)) yield this.own(simpler);
  }

  private own(value: T): Value<T> {
    if (typeof value === 'object' && value !== null) this.made.add(value);
    return new Value(value, undefined);
  }
}

/**
 * A fast-check arbitrary that builds a value step by step and shrinks it as a whole. Built-in
 * shrinkers change one number at a time, and so cannot move two related objects together.
 * @param simplify - gives simpler values, the boldest first
 */
export function built<T>(
  build: (dice: Dice) => T,
  simplify: (value: T) => Iterable<T>,
): Arbitrary<T> {
  return new Built(build, simplify);
}

/**
 * Whether an arbitrary of a ruleset's inputs can shrink one that it did not make. One that is
 * {@link built} simplifies whole inputs, so it can take any that the rules allow.
 */
export function canShrinkInput(arbitrary: Arbitrary<unknown>, input: unknown): boolean {
  return arbitrary instanceof Built || arbitrary.canShrinkWithoutContext(input);
}
