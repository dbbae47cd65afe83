import { type AddressInfo, isIPv6 } from 'node:net';
import { getSystemErrorMap } from 'node:util';
import { UsageError } from '@rulewright/runner';
import type { FastifyInstance } from 'fastify';
import type { Credential } from './keyring.js';
import type { Limits } from './limits.js';

/** What every server takes. */
export interface ServeOptions {
  /** 0 picks a free one. */
  port: number;
  /** @defaultValue 127.0.0.1 */
  host?: string;
  /** The web pages that may connect, besides the server's own. */
  origins?: readonly string[];
  /** Fixed tokens. Every other player gets a new one. */
  tokens?: readonly Credential[];
  /** Replacements for any of the game's limits. */
  limits?: Partial<Limits>;
  /** Gets the lines that are meant for the operator. They may hold a client's text. */
  log?(line: string): void;
}

/** How one player has done. */
export interface Score {
  id: string;
  scores: Record<string, number>;
}

/** A server that listens. */
export interface Served {
  url: string;
  players: Credential[];
  /** The ids that a client needs to get going, such as an `arenaId`. */
  landmarks: Record<string, string | undefined>;
  /** Resolves with the cause, if the game cannot go on. */
  failure?: Promise<unknown>;
  /** Resolves when a match of a fixed length is over. */
  ended?: Promise<Score[]>;
  /** The page that shows the whole match, with the operator's token. */
  watchUrl?: string;
  close(): Promise<void>;
}

/**
 * Opens the port, and gives the URL.
 * @throws UsageError if it cannot. The app is then closed.
 */
export async function listen(
  app: FastifyInstance,
  { port, host = '127.0.0.1' }: ServeOptions,
): Promise<string> {
  try {
    await app.listen({ port, host });
  } catch (error) {
    await app.close();
    const { errno = 0, code } = error as NodeJS.ErrnoException;
    const cause = getSystemErrorMap().get(errno)?.[1];
    if (cause === undefined) throw error;
    const hint = code === 'EADDRINUSE' ? ' Choose another --port; 0 picks a free one.' : '';
    throw new UsageError(`Cannot listen on ${host}, port ${port}: ${cause}.${hint}`);
  }
  const bound = app.server.address() as AddressInfo;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${bound.port}`;
}
