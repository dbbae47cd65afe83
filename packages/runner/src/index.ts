/**
 * Generates cases, runs them, judges the answers and shrinks the failures. It knows no ruleset.
 * @packageDocumentation
 */
export * from './diff/diff.js';
export type { Limits } from './handshake.js';
export * from './merge.js';
export * from './pure.js';
export * from './rehearsal.js';
export * from './replay.js';
export { checkOptions, type Progress, type RunOptions } from './run-options.js';
export * from './run-suite.js';
export * from './self-check.js';
export * from './vectors.js';
export * from './verifier.js';
export * from './wire/run-wire.js';
export * from './wire/setback.js';
