import type { Wire } from '@rulewright/probes';
import type { Party } from '@rulewright/spec-party';
import * as clauses from './clauses.js';
import { changes, rooms } from './broadcasts.js';
import { deadlines, timeouts } from './clock.js';
import {
  claimedSockets,
  forgedIntents,
  forgedRequests,
  othersHeroes,
  refusals,
  tokens,
} from './impostors.js';
import { trespass } from './outsiders.js';
import { play, races, rosters, routes } from './routes.js';
import { Table } from './table.js';

/** How a party server is certified. */
export const wire: Wire<Party, Table> = {
  clauses: clauses.chapter.clauses,
  objection: ({ players }) =>
    players.every(({ id }) => id !== undefined)
      ? undefined
      : 'Each token needs the `playerId` of its player, as in player-a=TOKEN.',
  seat: (visit) => new Table(visit),
  async join(_, { pair }) {
    for (const seat of pair) await seat.socket();
  },
  probes: [
    routes,
    tokens,
    forgedRequests,
    forgedIntents,
    claimedSockets,
    othersHeroes,
    refusals,
    races,
    changes,
    rooms,
    play,
    trespass,
    rosters,
    deadlines,
    timeouts,
  ],
};
