import type { Bot, Playtest } from '@rulewright/spec';
import type { Arena, ArenaParameters, Plan } from '@rulewright/spec-arena-hero';
import { Commander, type Style } from './commander.js';
import { ArenaMatch } from './match.js';
import type { ArenaView } from './outlook.js';
import { scenarios } from './scenarios.js';

/** A player of Arena Hero: it gets its state in each Tick, and gives a plan. */
export type ArenaBot = Bot<ArenaView, Plan, ArenaParameters>;

function bot(id: string, summary: string, style: Style): ArenaBot {
  return {
    id,
    summary,
    join(dice, p) {
      const commander = new Commander(style, dice, p);
      return (view) => commander.plan(view);
    },
  };
}

export const playtest: Playtest<Arena, ArenaView, Plan> = {
  turn: 'Tick',
  scenarios,
  bots: [
    bot('rush', 'Buys Vanguards early, and attacks at once', {
      workers: 2,
      fighters: ['VANGUARD'],
      patience: 0,
      cunning: false,
    }),
    bot('turtle', 'Builds up its Workers, and holds its ground before it marches', {
      workers: 4,
      fighters: ['VANGUARD', 'RANGER'],
      patience: 15,
      cunning: false,
    }),
    bot('kite', 'Buys Rangers, keeps them out of reach, and aims at the weakest', {
      workers: 3,
      fighters: ['RANGER'],
      patience: 0,
      cunning: true,
    }),
  ],
  begin: (input, rules) => new ArenaMatch(input, rules),
};
