/**
 * Runs a ruleset: its readings, scripts and free choices, the comparing of answers, and blame.
 * @packageDocumentation
 */
export { referee } from './referee.js';
export type { RuleCall, RuleHook } from './run.js';
