/**
 * Generates cases, runs them, judges the answers and shrinks the failures. It knows no ruleset.
 * @packageDocumentation
 */
export { exitCode } from './baseline.js';
export { generatedInputs, lawsOf } from './cases.js';
export { CODE } from './diff/edits.js';
export * from './diff/diff.js';
export { messagesOf, schemaChanges } from './diff/schema-changes.js';
export { examplesOf } from './examples.js';
export { rulesOf, showValue, withNames } from './failure.js';
export type { Limits } from './handshake.js';
export { checkFeatures, featuresOf } from './negotiate.js';
export { checkPatterns } from './patterns.js';
export * from './proposal-schema.js';
export * from './replay.js';
export type * from './files.js';
export * from './run-suite.js';
export * from './self-check.js';
export * from './usage-error.js';
export { schemaProblem } from './validate.js';
export * from './vectors.js';
export * from './verifier.js';
export * from './version.js';
export * from './wire/run-wire.js';
export * from './wire/setback.js';
export * from './wire/with-wire.js';
