import type { Arbitrary } from 'fast-check';
import type { Clause } from './clause.js';
import type { Dice } from './dice.js';
import type { Mismatch } from './mismatch.js';
import type { Edition, Shapes } from './edition.js';
import type { Picture } from './picture.js';
import type { Playtest } from './playtest.js';
import type { RecordingJudge } from './recording.js';
import type { Referee } from './referee.js';
import type { Scoped } from './scope.js';

/** An input, and what the engine made of it. */
export interface Exchange<S extends Shapes = Shapes> {
  /** What the engine was sent. */
  input: S['input'];
  /** It has passed its schema. */
  answer: S['answer'];
}

/** Where cases come from. */
export interface CaseSource<S extends Shapes = Shapes> extends Scoped<S['parameters']> {
  /** Stable, and unique within the suite. */
  id: string;
  /** Its share of the cases, as a whole number. A default run has 60 cases for each. */
  weight: number;
  /** First inputs, valid under the referee's claims, as is everything that they shrink to. */
  inputs(referee: Referee<S>): Arbitrary<S['input']>;
}

/** Cases that the clauses judge. */
export interface CaseGenerator<S extends Shapes = Shapes> extends CaseSource<S> {
  /** The next input of the case, grown from the engine's own answers, all of which conformed. */
  next?(past: readonly Exchange<S>[], dice: Dice, referee: Referee<S>): S['input'] | undefined;
}

/** `idle` means that the law's precondition did not hold. A list holds what broke it. */
export type Finding = 'held' | 'idle' | Mismatch[];

/** A property that compares runs, or holds over any run. */
export interface Law<S extends Shapes = Shapes> extends CaseSource<S> {
  /** A few words that a player would understand. */
  title?: string;
  /** The sentence, with an edition's numbers in it. */
  text(parameters: S['parameters']): string;
  /** As for a clause. */
  origin?: Clause['origin'];
  /** The clauses and laws whose breaking would break it too. Its failure is then shown as part of theirs. */
  echoOf?: readonly string[];
  /** The inputs that are sent after the first, to compare it with. */
  related?(input: S['input'], dice: Dice, referee: Referee<S>): S['input'][];
  /** Depends on the exchanges alone, so that a saved case can be replayed in any later release. */
  check(exchanges: readonly Exchange<S>[], referee: Referee<S>): Finding;
}

/** A scene of one edition, as near as another edition can come to it. */
export interface Carried<S extends Shapes = Shapes> {
  /** The scene for the other edition. */
  input: S['input'];
  /** What stands for what, in sentences about that edition. */
  notes: string[];
  /** Puts an output for the first scene in the terms of this one. It may change its argument. */
  output(output: S['output']): S['output'];
}

/** How engines are tried against one edition. */
export interface Suite<S extends Shapes = Shapes> {
  /** The rules. */
  edition: Edition<S>;
  /** The suites of all editions of its game, the oldest first. `editions` of the kit sets it. */
  family?(): readonly Suite<S>[];
  /** Where the cases that the clauses judge come from. */
  generators: readonly CaseGenerator<S>[];
  /** All but the law of determinism. */
  laws: readonly Law<S>[];
  /** Laws about the rules themselves, such as that no state is impossible. Only `diff` tries them. */
  invariants?: readonly Law<S>[];
  /**
   * The law that equal inputs get equal answers. Its check compares the last exchange with every
   * earlier one of the same input. It is also charged with failures that depend on earlier requests.
   */
  determinism: Law<S>;
  /**
   * The fewest cases of a default run. Long scripts need fewer than single moves do.
   * @defaultValue 5000
   */
  leastCases?: number;
  /** Of two inputs that show the same bug, the one with the lower size is reported. */
  size(input: S['input']): number;
  /**
   * Whether an input from elsewhere, such as an example, may be used under these claims. All may,
   * by default.
   */
  admits?(input: S['input'], referee: Referee<S>): boolean;
  /**
   * Describes an input, for reports and rulebooks to draw.
   * @param judged - for a failure: the answer, which has passed its schema, and its judge
   */
  picture(
    input: S['input'],
    parameters: S['parameters'],
    judged?: { answer: S['answer']; referee: Referee<S> },
  ): Picture;
  /**
   * For the picture of a failure: what a right engine would have answered, with the free choices
   * of this wrong answer. It may stop at the step that is wrong.
   * @defaultValue The model's own output
   */
  rightAnswer?(input: S['input'], answer: S['answer'], referee: Referee<S>): unknown;
  /** For `diff`: puts a scene that was made under other parameters in the terms of these, if it has to be changed. */
  carry?(input: S['input'], from: S['parameters'], to: S['parameters']): Carried<S> | undefined;
  /** Whether a vector may leave out a feature, to keep clear of that feature's open points. */
  partialVectors?: boolean;
  /** How whole games are played between bots. */
  playtest?: Playtest<S>;
  /** Judges what a game's own server sent to a player. */
  recordings?: RecordingJudge<S>;
  /** Tries a running server, through the game's own API. `rulewright/probes` has its full type, `Wire`. */
  wire?: { clauses: readonly Clause<S['parameters']>[] };
}
