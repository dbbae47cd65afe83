/**
 * Party combat: its wire types and its editions.
 * @packageDocumentation
 */
export * from './editions.js';
export type { Bleedout, Encounter, Fighter } from './encounter.js';
export type { Party, PartyTrace } from './shapes.js';
export * from './wire/index.js';
