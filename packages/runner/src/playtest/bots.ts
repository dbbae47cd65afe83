// What a user's bot is held to.
import type { Bot, Dice } from '@rulewright/spec';
import { showValue } from '../diagnosis/words.js';
import { schemaProblem } from '../files/validate.js';
import { UsageError } from '../usage-error.js';

/** Has a bot join a game. A game cannot wait for a move, and would take a promise for a wrong one. */
export function seated(bot: Bot, dice: Dice, parameters: unknown): ReturnType<Bot['join']> {
  const player = bot.join(dice, parameters);
  if (typeof player !== 'function')
    throw new UsageError(
      `The "join" of the bot ${bot.id} must give a function, which makes each move.`,
    );
  return (view) => {
    const move = player(view);
    if (move instanceof Promise)
      throw new UsageError(`The bot ${bot.id} gave a promise. It must give its move at once.`);
    return move;
  };
}

/** A move of the wrong shape is a bug in its bot, and the rules say nothing of it. */
export function checked(bot: Bot, schema: object): Bot {
  const join: Bot['join'] = (dice, parameters) => {
    const player = seated(bot, dice, parameters);
    return (view) => {
      const move = player(view);
      const problem = move !== undefined && schemaProblem(schema, move);
      if (problem)
        throw new UsageError(
          `The bot ${bot.id} gave ${showValue(move)}, which is no move: ${problem}.`,
        );
      return move;
    };
  };
  return { id: bot.id, summary: bot.summary, join };
}

export function checkBot({ id, join }: Bot): void {
  if (typeof join !== 'function') throw new UsageError(`The bot ${id} needs a function "join".`);
}
