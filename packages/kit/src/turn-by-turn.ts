import type { Dice, Match, Playtest, Shapes } from '@rulewright/spec';
import { type Board, gridOf } from './grid-picture.js';

/** What a bot sees in a game that {@link turnByTurn} plays. It must not change it. */
export interface WholeView<Input> {
  /** The input of this turn, without its moves. */
  input: Input;
  /** Its own side, counted from 0. */
  side: number;
}

/** A game in which one input is one turn. */
export interface Turns<S extends Shapes, Move> extends Pick<Playtest<S>, 'scenarios'> {
  /** Its players. Each has an id, its style in a line, and a function that makes a move. */
  bots: readonly {
    id: string;
    summary: string;
    move(input: S['input'], side: number, dice: Dice, parameters: S['parameters']): Move;
  }[];
  /** The sides that are still in the game. The last one wins. */
  sides(input: S['input']): number[];
  /** Puts the move of each side into an input. */
  withMoves(input: S['input'], moves: readonly (Move | undefined)[]): S['input'];
  /** Makes the input of the next turn. */
  next(input: S['input'], output: S['output']): S['input'];
  /** A side's numbers by name, to follow them over time. */
  standing?(input: S['input'], side: number): Record<string, number>;
  /** The board, for a replay. */
  draw?(input: S['input']): Board;
}

/** Makes the `playtest` of a game in which all sides see everything and move at once. */
export function turnByTurn<S extends Shapes, Move>(
  game: Turns<S, Move>,
): Playtest<S, WholeView<S['input']>, Move> {
  const { scenarios, bots, sides, withMoves, next, standing, draw } = game;
  return {
    scenarios,
    bots: bots.map(({ id, summary, move }) => ({
      id,
      summary,
      join: (dice, parameters) => (view) => move(view.input, view.side, dice, parameters),
    })),
    begin(first, rules, dice): Match<WholeView<S['input']>, Move> {
      let [input, turn] = [first, 0];
      return {
        get turn(): number {
          return turn;
        },
        view: (side) => (sides(input).includes(side) ? { input, side } : undefined),
        play(moves): Iterable<string> {
          const asked = withMoves(input, moves);
          const { output, exercised } = rules.forward(asked, undefined, dice);
          [input, turn] = [next(asked, output), turn + 1];
          return exercised;
        },
        winner: () => (sides(input).length > 1 ? undefined : (sides(input)[0] ?? 'draw')),
        standing: standing && ((side) => standing(input, side)),
        still:
          draw && (() => ({ title: `After turn ${turn}`, grid: gridOf(draw(input)), lines: [] })),
      };
    },
  };
}
