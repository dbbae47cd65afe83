// The part of the runner that starts no process and does no I/O, and so also runs in a browser.
export { generatedInputs, lawsOf } from './cases.js';
export type * from './diff/diff-report.js';
export { CODE } from './diff/edits.js';
export { parameterChanges, ruleChanges } from './diff/rule-changes.js';
export { messagesOf, schemaChanges } from './diff/schema-changes.js';
export { examine, type Examined, type Lapse } from './examine.js';
export { examplesOf } from './examples.js';
export { failureOf, rulesOf, showValue, withNames } from './failure.js';
export { checkDeclared, checkFeatures, featuresOf } from './negotiate.js';
export { checkPatterns } from './patterns.js';
export * from './proposal-schema.js';
export type * from './report.js';
export * from './saved-files.js';
export type * from './shard-report.js';
export * from './usage-error.js';
export { schemaProblem } from './validate.js';
export * from './version.js';
export * from './wire/with-wire.js';
