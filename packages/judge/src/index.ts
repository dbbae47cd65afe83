/**
 * Runs a ruleset: its readings, scripts and free choices, the comparing of answers, and blame.
 * @packageDocumentation
 */
export { diceOf, isUncertain, LUCKY_DICE } from './luck.js';
export * from './mistakes.js';
export { referee } from './referee.js';
export type { RuleCall, RuleHook } from './rulebook.js';
export { type Path, watched } from './wrong-values.js';
