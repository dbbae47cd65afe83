import { rateLimited } from '../transport/gate.js';
import { Refusal } from '../transport/refusal.js';
import type { Order } from './commands.js';
import type { LiveArena, Played, Stream } from './live-arena.js';
import type { Observation } from './observation.js';

const ACTIONS_PER_TICK = 64;

/** The server's decisions, by name. A faulty server replaces one. */
export interface ScifiParts {
  /** The player for whom a command acts. @throws Refusal if the session is not the sender's. */
  actorOf(arena: LiveArena, senderId: string, sessionId: string): string;
  /** Queues a command, and gives the body of the `202`. */
  submit(arena: LiveArena, playerId: string, orders: Order[]): object | Promise<object>;
  play(arena: LiveArena): Played;
  /** What a stream shows of its player's observation. */
  show(stream: Stream, observation: Observation | null): Observation | null;
  disconnect(arena: LiveArena, stream: Stream): void;
}

export const scifiParts: ScifiParts = {
  actorOf(arena, senderId, sessionId) {
    if (arena.sessionOf(senderId) === sessionId) return senderId;
    throw new Refusal(
      403,
      'SESSION_INVALID',
      'sessionId is not that of your frames in this arena.',
    );
  },
  submit(arena, playerId, orders) {
    const queued = [...(arena.orders.get(playerId) ?? []), ...orders];
    if (queued.length > ACTIONS_PER_TICK) {
      throw rateLimited(`A tick takes ${ACTIONS_PER_TICK} of your actions at most.`);
    }
    arena.orders.set(playerId, queued);
    return { accepted: true, tick: arena.tick + 1 };
  },
  play: (arena) => arena.play(),
  show: ({ actionDebug }, observation) =>
    actionDebug || !observation
      ? observation
      : { ...observation, self: { ...observation.self, lastActionDebug: undefined } },
  disconnect(arena, stream) {
    arena.streams.delete(stream);
  },
};
