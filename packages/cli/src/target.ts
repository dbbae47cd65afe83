import type { Shapes, Suite } from '@rulewright/spec';
import { type Editions, suiteOf } from './catalogue.js';

/** The id of a bundled edition, or a suite of your own. */
export type Target = keyof Editions | Suite;

/** The types of a {@link Target}. */
export type ShapesOf<T extends Target> = T extends keyof Editions
  ? Editions[T]
  : T extends Suite<infer S>
    ? S
    : Shapes;

/** The suite that a target stands for. */
export function suiteFor(target: Target): Suite {
  return typeof target === 'string' ? suiteOf(target) : target;
}
