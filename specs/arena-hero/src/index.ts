/**
 * Arena Hero: its wire types, its editions, and the rules that an overlay can replace.
 * @packageDocumentation
 */
export type { Board } from './state/board.js';
export * from './editions.js';
export type { Difference } from './judge/finding.js';
export type { Expectation, Way } from './rules/events/expectation.js';
export * from './rules/index.js';
export type * from './shapes.js';
export type { Action, Attack, Change, Shrinkage, Tick } from './state/tick.js';
export * from './messages/index.js';
