import type { Clause } from './clause.js';
import type { Need } from './scope.js';

/** A moment in a game's phases at which the clauses of a proposal can step in. */
export interface Opening {
  /** What a clause names under `at`. */
  id: string;
  /** One line about it. */
  summary: string;
  /** The features without which it never comes. A clause that steps in needs them too. */
  needs: readonly Need[];
  /** The function that a clause gives: `rule` to change a value, or `run` to do something. */
  takes: 'rule' | 'run';
}

/** A moment at which a clause can change a value. */
export interface Adjustment<Value, Context> extends Opening {
  /** Tells it from an interlude. */
  takes: 'rule';
  /** Whether a number need not be whole. */
  isContinuous?: boolean;
  /** It is never set, and only holds the types. */
  types?: [Value, Context];
}

/** A moment at which a clause can do something, with the game's verbs. */
export interface Interlude<Context> extends Opening {
  /** Tells it from an adjustment. */
  takes: 'run';
  /** It is never set, and only holds the type. */
  types?: [Context];
}

/** Makes an {@link Adjustment}. Its id is also its key in the game's `moments`. */
export function adjustment<Value, Context>(
  id: string,
  summary: string,
  needs: readonly Need[] = [],
): Adjustment<Value, Context> {
  return { id, summary, needs, takes: 'rule' };
}

/** Makes an {@link Interlude}. Its id is also its key in the game's `moments`. */
export function interlude<Context>(
  id: string,
  summary: string,
  needs: readonly Need[] = [],
): Interlude<Context> {
  return { id, summary, needs, takes: 'run' };
}

/** What a clause gives to step in at one moment. */
export type SteppingIn<P, At> =
  At extends Adjustment<infer Value, infer Context>
    ? {
        /** Gives the value that the rules go on with. It must change nothing. */
        rule(value: Value, context: Context, parameters: P): Value;
      }
    : At extends Interlude<infer Context>
      ? {
          /** Does what the clause says. All that the game's verbs change is cited for it. */
          run(context: Context, parameters: P): void;
        }
      : never;

/** A clause that steps in at one of some moments, which it names under `at`. */
export type MomentClause<P, Moments> = {
  [At in keyof Moments]: Clause<P> & { at: At } & SteppingIn<P, Moments[At]>;
}[keyof Moments];
