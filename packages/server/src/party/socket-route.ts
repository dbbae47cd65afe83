import { recordOf } from '@rulewright/spec';
import type { FastifyInstance } from 'fastify';
import type { Gate } from '../transport/gate.js';
import { parseBody, withoutNulls } from '../transport/json-body.js';
import { CLOSE, type Peer } from '../transport/peer.js';
import { refusalFor } from '../transport/refusal.js';
import { MAX_TEXT } from '../transport/shape.js';
import { broadcast, type Game } from './parts.js';
import type { Requests } from './requests.js';

const COMBATS_ON_CONNECT = 10;

/** The socket, which takes `combat_intent` and is in the room of each of its player's combats. */
export function addSocketRoute(
  app: FastifyInstance,
  game: Game,
  gate: Gate,
  requests: Requests,
): void {
  const { parts, combats, sockets } = game;

  async function hear(peer: Peer, playerId: string, bytes: Buffer): Promise<void> {
    if (!gate.allows(playerId)) return peer.close(CLOSE.forbidden, 'RATE_LIMITED');
    const sender = { via: 'socket', playerId } as const;
    let message: unknown;
    try {
      message = parseBody(bytes, withoutNulls);
      const intent = requests.intent.read(message);
      parts.authorize(sender, intent);
      broadcast(game, await parts.act(game, intent.combatId, intent), sender);
    } catch (cause) {
      const { code: error, message: why } = refusalFor(cause);
      const named = recordOf(message).combatId;
      const combatId = typeof named === 'string' ? named.slice(0, MAX_TEXT) : undefined;
      peer.send(JSON.stringify({ type: 'combat_error', error, message: why, combatId }));
    }
  }

  app.get('/api/realtime', { websocket: true }, (socket, request) => {
    const playerId = gate.playerOf(request);
    const peer = sockets.add(playerId, socket);
    peer.onMessage((bytes) => void hear(peer, playerId, bytes));
    for (const { state } of combats.table.runningOf(playerId, COMBATS_ON_CONNECT)) {
      peer.send(JSON.stringify({ type: 'combat_state', combat: state }));
    }
  });
}
