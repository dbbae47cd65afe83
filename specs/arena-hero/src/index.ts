/**
 * Arena Hero: its wire types, its editions, and the rules that an overlay can replace.
 * @packageDocumentation
 */
export type { Board } from './board.js';
export * from './editions.js';
export type { Expectation, Way } from './events/expectation.js';
export * from './rules.js';
export type * from './shapes.js';
export type { Action, Attack, Change, Shrinkage, Tick } from './tick.js';
export * from './wire/index.js';
