import type { Receipt, Uuid } from '@rulewright/spec-arena-hero/messages';
import type { FastifyRequest } from 'fastify';
import { bearerToken, digest } from '../transport/keyring.js';
import type { Peer } from '../transport/peer.js';
import type { Refusal } from '../transport/refusal.js';
import { type Match, type PlayerState, type Received, type Slot, slotName } from './match.js';

/** What the socket sends. */
export type Message =
  | { type: 'tick'; data: number }
  | { type: 'state'; data: PlayerState }
  | { type: 'received'; data: Received };

/** The errors that the game gives `"accepted": false`, and those that it gives a `message`. */
const UNACCEPTED = new Set([
  'COMMAND_WINDOW_CLOSED',
  'TICK_MISMATCH',
  'IDEMPOTENCY_CONFLICT',
  'INVALID_COMMAND',
  'COMMAND_RATE_LIMITED',
  'TICK_NOT_READY',
]);
const EXPLAINED = new Set(['INVALID_JSON', 'REQUEST_BODY_TOO_LARGE']);

const PLANS_PER_TICK = 64;

/** The server's decisions, by name. A faulty server replaces one. */
export const arenaParts = {
  tokenOf: bearerToken as (request: FastifyRequest) => string | undefined,

  /** Whether a command's body may be read, given whether its sender has room for one more in flight. */
  admits: (_request: FastifyRequest, hasRoom: boolean): boolean => hasRoom,

  envelope: ({ code, message, details }: Refusal): object => ({
    ...(UNACCEPTED.has(code) && { accepted: false }),
    error: code,
    ...(EXPLAINED.has(code) && { message }),
    ...details,
  }),

  /** Whose idempotency keys can collide. */
  keyScope: (slot: Slot): string => slotName(slot),

  /** Equal for bodies that count as the same. */
  fingerprint: (bytes: Buffer): string => digest(bytes),

  judge: (match: Match, { playerId }: Slot, plan: unknown): Receipt => match.judge(playerId, plan),

  /** Counts a new submission for the open Tick, valid or not. */
  isWithinRate: (match: Match, slot: Slot, _receipt: Receipt): boolean =>
    match.count(slot) <= PLANS_PER_TICK,

  store: (match: Match, slot: Slot, received: Received): void => match.store(slot, received),

  /** The players who hear of a stored plan. */
  audience: (_match: Match, { playerId }: Slot): Uuid[] => [playerId],

  stateOf: (match: Match, playerId: Uuid): PlayerState => match.stateOf(playerId),

  /** What a new socket is told after the Tick and the state. */
  catchUp: (match: Match, playerId: Uuid): Message[] =>
    match.plansOf(playerId).map((data) => ({ type: 'received', data })),

  guardSocket: (peer: Peer): void => peer.forbidMessages(),
};

export type ArenaParts = typeof arenaParts;
