import type { FullCombatState } from '@rulewright/engine-party';
import type { Start } from '@rulewright/spec-party/messages';
import { Refusal } from '../transport/refusal.js';
import type { Sockets } from '../transport/sockets.js';
import { playersOf } from './combat-table.js';
import type { Change, Combats } from './combats.js';
import type { Act, EndTurn } from './requests.js';
import { checkHeroes, checkQuest } from './start-rights.js';

/** How a change came about. A timeout has no player. */
export interface Cause {
  via: 'http' | 'socket' | 'watchdog';
  playerId?: string;
}

/** What the routes, the socket and the watchdog share. */
export interface Game {
  parts: PartyParts;
  combats: Combats;
  sockets: Sockets;
}

/** The server's decisions, by name. A faulty server replaces one. */
export interface PartyParts {
  /** @throws Refusal unless the sender may speak for the player that the request names. */
  authorize(sender: Cause, request: EndTurn): void;
  start(game: Game, playerId: string, request: Start): Change;
  act(game: Game, combatId: string, request: Act): Change | Promise<Change>;
  endTurn(game: Game, combatId: string, request: EndTurn): Change;
  stateOf(game: Game, combatId: string): FullCombatState;
  /** The ids of the combats that a scan of the watchdog takes up. */
  overdue(game: Game): string[];
  timeOut(game: Game, combatId: string): Change | undefined;
  /** The players who hear of a change. */
  room(change: Change, cause: Cause): string[];
  /** What they are sent. */
  messages(change: Change): object[];
}

export const partyParts: PartyParts = {
  authorize(sender, { playerId }) {
    if (sender.playerId !== playerId) {
      throw new Refusal(403, 'FORBIDDEN', 'playerId must be the player whose token you use.');
    }
  },
  start({ combats }, playerId, request) {
    checkQuest(combats.repository, playerId, request);
    checkHeroes(combats.repository, playerId, request);
    return combats.start(playerId, request);
  },
  act: ({ combats }, id, request) => combats.act(combats.table.load(id), request),
  endTurn: ({ combats }, id, request) => combats.endTurn(combats.table.load(id), request),
  stateOf: ({ combats }, id) => combats.table.load(id).state,
  overdue: ({ combats }) => combats.table.overdue(Date.now()),
  timeOut: ({ combats }, id) => combats.timeOut(combats.table.load(id)),
  room: ({ combat }) => playersOf(combat),
  messages: ({ combat, logs }) => [
    { type: 'combat_event', combat, logs },
    { type: 'combat_state', combat },
  ],
};

/** Tells the room of a change that has been stored. */
export function broadcast({ parts, sockets }: Game, change: Change, cause: Cause): void {
  sockets.send(parts.room(change, cause), ...parts.messages(change));
}
