import { createHash, randomBytes } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { UsageError } from '@rulewright/runner';
import { Refusal } from './refusal.js';

/** A player's name, and the secret that proves it. */
export interface Credential {
  id: string;
  token: string;
}

/**
 * A token for each player: the last that is given, or else a new one.
 * @throws UsageError if one is given for a stranger, or two players would share one.
 */
export function issueTokens(
  ids: readonly string[],
  given: readonly Credential[] = [],
): Credential[] {
  const tokens = new Map(ids.map((id) => [id, randomBytes(20).toString('hex')]));
  for (const { id, token } of given) {
    if (!tokens.has(id)) {
      const some = `${ids.slice(0, 8).join(', ')}${ids.length > 8 ? ' and more' : ''}`;
      throw new UsageError(`There is a token for "${id}", but the world's players are ${some}.`);
    }
    tokens.set(id, token);
  }
  if (new Set(tokens.values()).size < tokens.size) {
    throw new UsageError('Two players have the same token.');
  }
  return [...tokens].map(([id, token]) => ({ id, token }));
}

/** Finds the owners of secrets. It compares digests, so its timing says nothing about a secret. */
export class Keyring {
  readonly #owners: Map<string, string>;

  constructor(credentials: readonly Credential[]) {
    this.#owners = new Map(credentials.map(({ id, token }) => [digest(token), id]));
  }

  find(token: string | undefined): string | undefined {
    return token === undefined ? undefined : this.#owners.get(digest(token));
  }

  /** @throws Refusal if it is nobody's. */
  ownerOf(token: string | undefined): string {
    const owner = this.find(token);
    if (owner !== undefined) return owner;
    throw new Refusal(401, 'UNAUTHORIZED', 'Send "Authorization: Bearer <token>" with your token.');
  }
}

/** The token in a request's `Authorization`, or in the subprotocols of a browser's handshake. */
export function bearerToken({ headers, ws }: FastifyRequest): string | undefined {
  const { authorization, 'sec-websocket-protocol': protocols = '' } = headers;
  if (authorization !== undefined) return /^Bearer +(\S+)$/i.exec(authorization)?.[1];
  return ws ? /^bearer, *(\S+)$/.exec(protocols)?.[1] : undefined;
}

export function digest(secret: string | Buffer): string {
  return createHash('sha256').update(secret).digest('base64');
}
