/**
 * Party combat: its wire types and its editions.
 * @packageDocumentation
 */
export * from './editions.js';
export type { Bleedout, Encounter, Fighter } from './encounter.js';
export { stepPhase } from './phases.js';
export type { Play } from './play.js';
export * from './rules.js';
export type { Party, PartyClause, PartyStepTrace, PartyTrace } from './shapes.js';
export * from './wire/index.js';
