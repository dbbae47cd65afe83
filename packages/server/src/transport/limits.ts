/** So many at once, and then so many each second. */
export interface Rate {
  burst: number;
  perSecond: number;
}

/** What one client may ask of a server. docs/servers.md states each. */
export interface Limits {
  bodyBytes: number;
  headersMs: number;
  requestMs: number;
  idleMs: number;
  connections: number;
  /** For one player, and in Arena Hero for one source. */
  bodiesInFlight: number;
  socketsPerPlayer: number;
  messageBytes: number;
  unreadBytes: number;
  writeMs: number;
  pingMs: number;
  pongMs: number;
  closeMs: number;
  controlFrames: Rate;
  /** For one player's requests and messages together. Arena Hero counts plans instead. */
  requests: Rate;
  /** The milliseconds of processor time that one player's combats may take. */
  work: Rate;
}

export const KIB = 1024;

/** The limits of a game whose source sets none. */
export const DEFAULT_LIMITS: Limits = {
  bodyBytes: 64 * KIB,
  headersMs: 10_000,
  requestMs: 20_000,
  idleMs: 72_000,
  connections: 4096,
  bodiesInFlight: 32,
  socketsPerPlayer: 16,
  messageBytes: KIB,
  unreadBytes: 1024 * KIB,
  writeMs: 10_000,
  pingMs: 5000,
  pongMs: 10_000,
  closeMs: 1000,
  controlFrames: { burst: 50, perSecond: 10 },
  requests: { burst: 200, perSecond: 100 },
  work: { burst: 2000, perSecond: 250 },
};
