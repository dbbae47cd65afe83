import { Arbitrary, type Random, Stream, Value } from 'fast-check';
import { Dice } from './dice.js';

class Built<T> extends Arbitrary<T> {
  constructor(
    private readonly build: (dice: Dice) => T,
    private readonly simplify: (value: T) => Iterable<T>,
  ) {
    super();
  }

  generate(random: Random): Value<T> {
    return new Value(this.build(new Dice(random)), undefined);
  }

  canShrinkWithoutContext(value: unknown): value is T {
    return value !== undefined;
  }

  shrink(value: T): Stream<Value<T>> {
    return new Stream(this.simpler(value));
  }

  private *simpler(value: T): IterableIterator<Value<T>> {
    for (const simpler of this.simplify(value)) yield new Value(simpler, undefined);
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
