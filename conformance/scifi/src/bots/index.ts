import { type Bot, definitionIn, type Playtest, recordOf } from '@rulewright/spec';
import type { Scifi, ScifiParameters } from '@rulewright/spec-scifi';
import { ScifiMatch } from './match.js';
import { Pilot, type ScifiMove, type ScifiView, type Style } from './pilot.js';
import { scenarios } from './scenarios.js';

/** A player of one team: it gets what its units see twice a second, and gives their commands. */
export type ScifiBot = Bot<ScifiView, ScifiMove, ScifiParameters>;

function bot(id: string, summary: string, style: Style): ScifiBot {
  return {
    id,
    summary,
    join(dice, p) {
      const pilot = new Pilot(style, dice, p);
      return (view) => pilot.move(view);
    },
  };
}

export const playtest: Playtest<Scifi, ScifiView, ScifiMove> = {
  turn: 'second',
  scenarios,
  bots: [
    bot('hunter', 'Closes in, shoots and siphons, and never scans', {
      distance: 2,
      scans: 0,
      weapons: ['project', 'siphon'],
      shields: false,
    }),
    bot('sentry', 'Holds the zone, scans all round, and siphons from behind a shield', {
      scans: 0.6,
      weapons: ['siphon'],
      shields: true,
    }),
    bot('bomber', 'Keeps its distance, scans at times, and sends drones', {
      distance: 4.5,
      scans: 0.3,
      weapons: ['deploy-drone', 'siphon'],
      shields: true,
    }),
  ],
  moveSchema({ input }) {
    const items = {
      type: 'object',
      properties: definitionIn(input, 'Action').properties,
      required: ['type'],
    };
    return {
      type: 'object',
      additionalProperties: { type: 'array', items },
      definitions: recordOf(input).definitions,
    };
  },
  begin: (input, rules) => new ScifiMatch(input, rules),
};
