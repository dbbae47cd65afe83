import type { Uuid } from '@rulewright/spec-arena-hero/messages';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Refusal } from '../transport/refusal.js';
import type { Game } from './game.js';
import type { Slot } from './match.js';
import type { Message } from './parts.js';

/** What a player is sent when a Tick opens. */
export function announcement({ parts, match }: Game, playerId: Uuid): Message[] {
  return [
    { type: 'tick', data: match.world.tick },
    { type: 'state', data: parts.stateOf(match, playerId) },
  ];
}

/** The socket. A client that comes while a Tick is open is brought up to date. */
export function addSocketRoute(app: FastifyInstance, game: Game): void {
  const { accounts, commentary, parts, match, sockets, window } = game;
  const identify = (request: FastifyRequest): Slot =>
    accounts.identify(request, parts.tokenOf(request));

  async function onRequest(request: FastifyRequest): Promise<void> {
    const { playerId, source } = identify(request);
    sockets.checkOrigin(request, { required: source === 'MANUAL' });
    sockets.checkRoom(playerId);
  }

  async function onError(
    request: FastifyRequest,
    _reply: FastifyReply,
    error: Error,
  ): Promise<void> {
    if (error instanceof Refusal)
      commentary.refused(accounts.agentOf(parts.tokenOf(request)), error);
  }

  app.get('/api/v1/game/ws', { websocket: true, onRequest, onError }, (socket, request) => {
    const { playerId } = identify(request);
    const peer = sockets.add(playerId, socket);
    parts.guardSocket(peer);
    commentary.tell(playerId, () => 'has connected');
    peer.onClose(() => window.isRunning && commentary.tell(playerId, () => 'has disconnected'));
    if (!window.isOpen) return;
    const messages = [...announcement(game, playerId), ...parts.catchUp(match, playerId)];
    for (const message of messages) peer.send(JSON.stringify(message));
  });
}
