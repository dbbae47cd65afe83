/**
 * Generates cases, runs them, judges the answers and shrinks the failures. It knows no ruleset.
 * @packageDocumentation
 */
export { rivalsOf } from './diagnosis/other-editions.js';
export * from './diff/diff.js';
export type { Limits } from './engines/handshake.js';
export * from './shards/merge.js';
export * from './pure.js';
export * from './cases/case-player.js';
export * from './replay.js';
export { checkOptions, type News, type Progress, type RunOptions } from './run-options.js';
export * from './cases/law-property.js';
export * from './run-suite.js';
export * from './rulesets/self-check.js';
export * from './cases/vectors.js';
export { workerTasks } from './threads/in-worker.js';
export type { Chance } from './mistakes/lookout.js';
export type { Attempt } from './mistakes/noticing.js';
export type { Side } from './mistakes/trial.js';
export type * from './threads/tasks.js';
export type { Threads } from './threads/workers.js';
export * from './recordings/verifier.js';
export * from './wire/run-wire.js';
export * from './wire/probe-stopped.js';
export * from './playtest/merge-playtests.js';
export * from './playtest/playtest.js';
export type { Batch as PlaytestBatch, Played } from './playtest/table.js';
export { botsFor, type PlaytestOptions } from './playtest/terms.js';
