import type { Dice } from './dice.js';
import type { Schemas, Shapes } from './edition.js';
import type { Still } from './picture.js';
import type { Referee } from './referee.js';

/** A way to begin a game. */
export interface Scenario<S extends Shapes = Shapes> {
  /** Stable, and unique within its game. */
  id: string;
  /** One line about it. */
  summary: string;
  /** The names of its sides. */
  sides: readonly string[];
  /** The turns after which a game is over, whatever its state. */
  turns: number;
  /** The {@link Match.standing} of which the most wins a game that has run out of turns. Without it, that is a draw. */
  tieBreak?: string;
  /**
   * The games that a default playtest plays of it, under each set of rules.
   * @defaultValue 200
   */
  games?: number;
  /** Makes the input with which a game begins. Both sets of rules get the same dice. */
  setUp(dice: Dice, parameters: S['parameters']): S['input'];
}

/** A player of one side. */
export interface Bot<View = unknown, Move = unknown, Parameters = unknown> {
  /** Stable, and unique within its game. */
  id: string;
  /** Its style, in a line. */
  summary: string;
  /** Makes the player of one game. It takes all of its chance from the dice, and may remember what it has seen. */
  join(dice: Dice, parameters: Parameters): { move(view: View): Move }['move'];
}

/** One game, while it is played by the rules. Sides are counted from 0. */
export interface Match<View = unknown, Move = unknown> {
  /** The turns that have been played to their end. */
  readonly turn: number;
  /** What a side sees, as JSON. It is absent if that side has no move to make. */
  view(side: number): View | undefined;
  /** Plays the moves of all sides, and gives the ids of the clauses that decided something. */
  play(moves: readonly (Move | undefined)[]): Iterable<string>;
  /** The side that has won, or `draw`, once the game is over. */
  winner(): number | 'draw' | undefined;
  /** Why the rules refused a side's last move, in a word or two, if they did. */
  refusal?(side: number): string | undefined;
  /** The names of the actions in a move, to count them. */
  actionsIn?(move: Move): string[];
  /** A side's numbers by name, such as its resources, to follow them over time. */
  standing?(side: number): Record<string, number>;
  /** The share, from 0 to 1, of a side's first pieces that are still in the game. */
  survival?(side: number): number;
  /** What a side began with, such as `3 Rangers`, where a scenario varies that. */
  mix?(side: number): string | undefined;
  /** The whole board, for a replay. */
  still?(): Still;
}

/** How whole games of a ruleset are played. */
export interface Playtest<S extends Shapes = Shapes, View = unknown, Move = unknown> {
  /**
   * What the game calls a turn.
   * @defaultValue `turn`
   */
  turn?: string;
  /**
   * How many of the sides, from the first, are played by bots. The rules play the rest.
   * @defaultValue All of them
   */
  seats?: number;
  /** The ways in which games begin. */
  scenarios: readonly Scenario<S>[];
  /** Its players. */
  bots: readonly Bot<View, Move, S['parameters']>[];
  /** The JSON Schema of a move, made of the rules' own. A user's bot that departs from it is an error. */
  moveSchema?(schemas: Schemas): object;
  /** Begins a game. Any chance in it comes from the dice. */
  begin(input: S['input'], rules: Referee<S>, dice: Dice): Match<View, Move>;
}
