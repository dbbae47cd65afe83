/**
 * Generates cases, runs them, judges the answers and shrinks the failures. It knows no ruleset.
 * @packageDocumentation
 */
export { exitCode } from './baseline.js';
export { lawsOf } from './cases.js';
export { rulesOf, showValue, withNames } from './failure.js';
export type { Limits } from './handshake.js';
export { checkFeatures, featuresOf } from './negotiate.js';
export { checkPatterns } from './patterns.js';
export * from './replay.js';
export type * from './report.js';
export * from './run-suite.js';
export * from './usage-error.js';
export { schemaProblem } from './validate.js';
export * from './vectors.js';
export * from './verifier.js';
export * from './version.js';
