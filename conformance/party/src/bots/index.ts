import { type Bot, definitionIn, type Playtest, recordOf } from '@rulewright/spec';
import type { Party, PartyParameters } from '@rulewright/spec-party';
import { captain, type PartyMove, type PartyView, type Style } from './captain.js';
import { PartyMatch } from './match.js';
import { scenarios } from './scenarios.js';

/** A player of all heroes: it gets the state whenever one has the turn, and gives that hero's next action. */
export type PartyBot = Bot<PartyView, PartyMove, PartyParameters>;

function bot(id: string, summary: string, style: Style): PartyBot {
  return { id, summary, join: (dice, p) => captain(style, dice, p) };
}

export const playtest: Playtest<Party, PartyView, PartyMove> = {
  turn: 'round',
  seats: 1,
  scenarios,
  bots: [
    bot('charge', 'Each hero goes for the nearest enemy', {
      focuses: false,
      kites: false,
      careful: false,
    }),
    bot('skirmish', 'All go for the weakest enemy, and archers shoot and fall back', {
      focuses: true,
      kites: true,
      careful: false,
    }),
    bot('guard', 'Waits for the enemy, drinks potions and raises the fallen', {
      focuses: true,
      kites: false,
      careful: true,
    }),
  ],
  moveSchema({ input }) {
    const { properties } = definitionIn(input, 'CombatAction');
    return {
      type: 'object',
      properties,
      required: ['type'],
      definitions: recordOf(input).definitions,
    };
  },
  begin: (input, rules, dice) => new PartyMatch(input, rules, dice),
};
