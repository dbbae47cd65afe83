import { setTimeout } from 'node:timers/promises';
import { playersOf } from '../party/combat-table.js';
import { type Cause, type PartyParts, partyParts as real } from '../party/parts.js';
import { checkHeroes, checkQuest } from '../party/start-rights.js';
import { Refusal } from '../transport/refusal.js';
import { faultsOf } from './server-fault.js';

function trusting(via: Cause['via']): () => Partial<PartyParts> {
  return () => ({
    authorize: (sender, request) =>
      sender.via === via ? undefined : real.authorize(sender, request),
  });
}

function silentAfter(via: Cause['via']): () => Partial<PartyParts> {
  return () => ({ room: (change, cause) => (cause.via === via ? [] : real.room(change, cause)) });
}

function startingAfter(check: typeof checkQuest): () => Partial<PartyParts> {
  return () => ({
    start({ combats }, playerId, request) {
      check(combats.repository, playerId, request);
      return combats.start(playerId, request);
    },
  });
}

export const partyFaults = faultsOf<PartyParts>('party@1', [
  {
    id: 'socket-acts-for-another',
    summary: "A combat_intent's playerId is believed, so a socket can act for another player.",
    parts: trusting('socket'),
  },
  {
    id: 'http-acts-for-another',
    summary: "A request's playerId is believed, so any token can act for another player.",
    parts: trusting('http'),
  },
  {
    id: 'outsider-starts-quest',
    summary: "Anyone can start a combat on another party's quest, with a hero of their own.",
    parts: startingAfter(checkHeroes),
  },
  {
    id: 'outsider-draws-in-hero',
    summary: "Anyone can list a stranger's stored hero in `players`, and so read its inventory.",
    parts: startingAfter(checkQuest),
  },
  {
    id: 'anyone-ends-turn',
    summary: "The end-turn route ends the active hero's turn, whoever asks.",
    parts: () => ({
      endTurn(game, id, request) {
        const { entities, activeEntityId: entityId = '' } = real.stateOf(game, id);
        const playerId = entities[entityId]?.controllerPlayerId ?? request.playerId;
        return real.endTurn(game, id, { playerId, entityId });
      },
    }),
  },
  {
    id: 'watchdog-never-fires',
    summary: 'The watchdog finds no combat overdue, so an idle player stalls everyone.',
    parts: () => ({ overdue: () => [] }),
  },
  {
    id: 'watchdog-fires-early',
    summary: 'The watchdog times a hero out when half of the turn is still left.',
    parts: () => ({
      overdue: ({ combats }) => combats.table.overdue(Date.now() + 60_000),
      timeOut({ combats }, id) {
        const stored = combats.table.load(id);
        const { turnDeadlineAt = 0, defaultTurnTimeoutMs = 0 } = stored.state;
        stored.state.turnDeadlineAt = turnDeadlineAt - defaultTurnTimeoutMs / 2;
        return combats.timeOut(stored);
      },
    }),
  },
  {
    id: 'action-extends-deadline',
    summary: 'Each action gives the hero a whole new timeout.',
    parts: () => ({
      act({ combats }, id, request) {
        const stored = combats.table.load(id);
        stored.state.turnDeadlineAt &&= Date.now() + (stored.state.defaultTurnTimeoutMs ?? 0);
        return combats.act(stored, request);
      },
    }),
  },
  {
    id: 'racing-actions-both-apply',
    summary:
      'The server waits between reading a combat and writing it, so two requests spend one Action.',
    parts: () => ({
      async act({ combats }, id, request) {
        const stored = combats.table.load(id);
        await setTimeout(50);
        return combats.act(stored, request);
      },
    }),
  },
  {
    id: 'refusal-answered-as-success',
    summary: 'An action that the rules refuse is answered like one that was carried out.',
    parts: () => ({
      async act(game, id, request) {
        try {
          return await real.act(game, id, request);
        } catch (error) {
          if (!(error instanceof Refusal) || error.code !== 'REFUSED') throw error;
          return { combat: real.stateOf(game, id), logs: [] };
        }
      },
    }),
  },
  {
    id: 'state-without-deadline',
    summary: 'The state route leaves out the deadline.',
    parts: () => ({
      stateOf: (game, id) => ({ ...real.stateOf(game, id), turnDeadlineAt: undefined }),
    }),
  },
  {
    id: 'broadcast-to-actor-only',
    summary: 'Only the player who acted hears of it, and not the rest of the room.',
    parts: () => ({
      room: ({ combat }, { playerId }) => (playerId === undefined ? playersOf(combat) : [playerId]),
    }),
  },
  {
    id: 'http-not-broadcast',
    summary: 'What comes by HTTP is not broadcast to the room.',
    parts: silentAfter('http'),
  },
  {
    id: 'timeout-not-broadcast',
    summary: 'A timeout is played, but not broadcast to the room.',
    parts: silentAfter('watchdog'),
  },
  {
    id: 'event-without-snapshot',
    summary: 'A combat_event has the new log entries, but no snapshot.',
    parts: () => ({
      messages: ({ combat, logs }) => [
        { type: 'combat_event', logs },
        { type: 'combat_state', combat },
      ],
    }),
  },
]);
