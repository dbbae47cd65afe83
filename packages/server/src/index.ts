/**
 * The games' HTTP and WebSocket APIs, around the reference engines. Each game has an entry of its
 * own, so that none loads another's libraries.
 * @packageDocumentation
 */
export type { Credential } from './transport/keyring.js';
export type { Limits } from './transport/limits.js';
export type { Score, ServeOptions, Served } from './transport/listen.js';
