/**
 * What the probes of a game's server are written with.
 * @packageDocumentation
 * @module rulewright/probes
 */
export * from './as-caller.js';
export * from './strangers.js';
export * from './telltale.js';
export type * from './visit.js';
export type * from './wire-client.js';
