/**
 * Arena Hero: its message types, its editions, and the rules that a proposal can replace.
 * @packageDocumentation
 */
export * from './editions.js';
export * from './messages/index.js';
export type { EventForm } from './rules/events/forms.js';
export { type EventClause, rules } from './rules/index.js';
export { moments } from './rules/moments.js';
export * from './rules/verbs.js';
export type { Arena, ArenaPhase, ArenaTrace } from './shapes.js';
export type { Acting, ActionField, NewArenaAction, NewEvent, NewUnit } from './state/added.js';
export type { Board } from './state/board.js';
export type { Action, Attack, CellChange, Events, Notice, Overflow, Tick } from './state/tick.js';
