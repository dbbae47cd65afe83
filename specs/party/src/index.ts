/**
 * Party combat: its messages, its editions and its rules.
 * @packageDocumentation
 */
export * from './editions.js';
export * from './messages/index.js';
export { rules } from './rules/index.js';
export { stepPhase } from './rules/phases.js';
export { type Details, record } from './rules/log.js';
export type { Limits, Sequence } from './rules/automatic.js';
export type { Cost } from './rules/economy.js';
export type { Health } from './rules/rescue.js';
export type { Stances } from './rules/stances.js';
export type { Situation, Tactic } from './rules/tactics.js';
export type { Party, PartyClause, PartyTrace } from './shapes.js';
export type { Action } from './state/action.js';
export type { Bleedout, Encounter, Fighter } from './state/encounter.js';
export type { Play } from './state/play.js';
export type { HeroSource } from './state/store.js';
