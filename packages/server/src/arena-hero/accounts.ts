import { createHmac } from 'node:crypto';
import type { Player, Uuid } from '@rulewright/spec-arena-hero/messages';
import { parse, serialize } from 'cookie';
import type { FastifyRequest } from 'fastify';
import { type Credential, Keyring } from '../transport/keyring.js';
import { Refusal } from '../transport/refusal.js';
import type { Slot } from './match.js';

const COOKIE = 'session';

/** Tells who sent a request: an Agent by its token, or a browser by a cookie made from that token. */
export class Accounts {
  readonly #agents: Keyring;
  readonly #cookies: Keyring;
  readonly #csrfTokens: Keyring;

  /** @param credentials - by username */
  constructor(players: readonly Player[], credentials: readonly Credential[]) {
    const ids = new Map(players.map(({ username, id }) => [username, id]));
    const keyring = (secretOf: (token: string) => string): Keyring =>
      new Keyring(
        credentials.map(({ id, token }) => ({ id: ids.get(id) ?? id, token: secretOf(token) })),
      );
    this.#agents = keyring((token) => token);
    this.#cookies = keyring((token) => derive(token, COOKIE));
    this.#csrfTokens = keyring((token) => derive(token, 'csrf'));
  }

  /** @throws Refusal if it has no good credential. A token, right or wrong, outranks a cookie. */
  identify({ headers }: FastifyRequest, token: string | undefined): Slot {
    if (token !== undefined || headers.authorization !== undefined) {
      return { playerId: this.#agents.ownerOf(token), source: 'AGENT' };
    }
    return {
      playerId: this.#cookies.ownerOf(parse(headers.cookie ?? '')[COOKIE]),
      source: 'MANUAL',
    };
  }

  /** The player whose token this is, if it is anyone's. */
  agentOf(token: string | undefined): Uuid | undefined {
    return this.#agents.find(token);
  }

  /** @throws Refusal unless the request has the player's CSRF token. */
  checkCsrf({ headers }: FastifyRequest, playerId: Uuid): void {
    if (this.#csrfTokens.find(headers['x-csrf-token']?.toString()) === playerId) return;
    throw new Refusal(403, 'CSRF_INVALID', 'X-CSRF-Token is absent or wrong.');
  }

  /** The browser's credential that belongs to an Agent's token. */
  sessionFor(token = ''): { cookie: string; csrfToken: string } {
    this.#agents.ownerOf(token);
    const attributes = { httpOnly: true, sameSite: 'strict', path: '/api' } as const;
    const cookie = serialize(COOKIE, derive(token, COOKIE), attributes);
    return { cookie, csrfToken: derive(token, 'csrf') };
  }
}

function derive(token: string, purpose: string): string {
  return createHmac('sha256', token).update(purpose).digest('hex');
}
