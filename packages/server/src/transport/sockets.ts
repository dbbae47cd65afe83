import type { FastifyRequest } from 'fastify';
import type { WebSocket } from 'ws';
import type { Limits } from './limits.js';
import { Peer } from './peer.js';
import { Refusal } from './refusal.js';

/** The open sockets of a server, by player. */
export class Sockets {
  readonly #peers = new Map<string, Set<Peer>>();

  constructor(
    private readonly limits: Limits,
    private readonly origins: readonly string[] = [],
  ) {}

  /** @throws Refusal if a handshake comes from a page that is neither the server's own nor listed. */
  checkOrigin({ headers: { origin, host } }: FastifyRequest, { required = false } = {}): void {
    const allowed = [`http://${host}`, `https://${host}`, ...this.origins];
    if (origin === undefined ? !required : allowed.includes(origin)) return;
    throw new Refusal(403, 'WEBSOCKET_ORIGIN_INVALID', 'This origin needs "serve --origin".');
  }

  /** @throws Refusal if the player may have no further socket. */
  checkRoom(playerId: string): void {
    if (this.of(playerId).size < this.limits.socketsPerPlayer) return;
    throw new Refusal(429, 'REALTIME_CONNECTION_LIMIT', 'You have too many sockets open.');
  }

  add(playerId: string, socket: WebSocket): Peer {
    const peer = new Peer(socket, this.limits);
    const peers = this.#peers.get(playerId) ?? new Set();
    this.#peers.set(playerId, peers.add(peer));
    peer.onClose(() => peers.delete(peer));
    return peer;
  }

  of(playerId: string): ReadonlySet<Peer> {
    return this.#peers.get(playerId) ?? new Set();
  }

  /** Sends the messages to every socket of these players. */
  send(playerIds: Iterable<string>, ...messages: object[]): void {
    const peers = [...playerIds].flatMap((id) => [...this.of(id)]);
    if (peers.length === 0) return;
    for (const text of messages.map((message) => JSON.stringify(message))) {
      for (const peer of peers) peer.send(text);
    }
  }

  closeAll(code: number, reason: string): void {
    for (const peers of this.#peers.values()) for (const peer of peers) peer.close(code, reason);
  }
}
