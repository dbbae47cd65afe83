/**
 * The vocabulary in which rulesets are written, and the referee that judges by them.
 * @packageDocumentation
 * @module rulewright/spec
 */
export * from './as-caller.js';
export * from './branches.js';
export * from './built.js';
export * from './chapter.js';
export type * from './clause.js';
export * from './dice.js';
export type * from './difference.js';
export type * from './edition.js';
export * from './group-by.js';
export * from './json.js';
export * from './open-point.js';
export { type Changes, overlay, type Overlay } from './overlay.js';
export * from './parameters.js';
export type * from './picture.js';
export * from './proposal.js';
export type * from './recording.js';
export * from './referee.js';
export * from './ruleset.js';
export type { Citation } from './run-trace.js';
export * from './scope.js';
export * from './shorter.js';
export * from './step-trace.js';
export * from './strangers.js';
export type * from './suite.js';
export * from './telltale.js';
export type * from './topic.js';
export * from './trace.js';
export type * from './wire.js';
export type * from './wire-client.js';
