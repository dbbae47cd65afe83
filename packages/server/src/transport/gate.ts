import type { FastifyInstance, FastifyRequest } from 'fastify';
import { allowance } from './allowance.js';
import { BodiesInFlight } from './bodies-in-flight.js';
import { bytesOf, expectJson, parseBody, withoutNulls } from './json-body.js';
import { bearerToken, type Credential, Keyring } from './keyring.js';
import type { Limits } from './limits.js';
import { Refusal } from './refusal.js';
import type { Sockets } from './sockets.js';

/** What stands before every route of a game whose transport is our ruling. */
export interface Gate {
  /** The player whose token a request has. */
  playerOf(request: FastifyRequest): string;
  /** Whether a player's rate has room for one more request or message, which is then counted. */
  allows(playerId: string): boolean;
}

export function rateLimited(message = 'You send too much. Wait a second.'): Refusal {
  return new Refusal(429, 'RATE_LIMITED', message);
}

/** A request's JSON, in which `null` means absent. */
export function bodyOf(request: FastifyRequest): unknown {
  return parseBody(bytesOf(request), withoutNulls);
}

/** Checks each request's token, rate and media type, and each handshake's origin. */
export function installGate(
  app: FastifyInstance,
  sockets: Sockets,
  credentials: readonly Credential[],
  limits: Limits,
): Gate {
  const keyring = new Keyring(credentials);
  const rates = new Map(credentials.map(({ id }) => [id, allowance(limits.requests)]));
  const bodies = new BodiesInFlight(limits.bodiesInFlight);
  const gate: Gate = {
    playerOf: (request) => keyring.ownerOf(bearerToken(request)),
    allows: (playerId) => rates.get(playerId)?.() ?? false,
  };

  app.addHook('onRequest', async (request, reply) => {
    const playerId = gate.playerOf(request);
    if (!gate.allows(playerId)) throw rateLimited();
    if (request.ws) {
      sockets.checkOrigin(request);
      sockets.checkRoom(playerId);
    } else if (request.method === 'POST') {
      if (!bodies.admit(playerId, reply)) throw rateLimited('You have too many bodies in flight.');
      expectJson(request);
    }
  });
  return gate;
}
