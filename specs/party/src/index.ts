/**
 * Party combat: its wire types and its editions.
 * @packageDocumentation
 */
export * from './editions.js';
export type { Bleedout, Encounter, Fighter } from './state/encounter.js';
export { stepPhase } from './rules/phases.js';
export type { Play } from './state/play.js';
export * from './rules/index.js';
export type { Party, PartyClause, PartyStepTrace, PartyTrace } from './shapes.js';
export * from './messages/index.js';
