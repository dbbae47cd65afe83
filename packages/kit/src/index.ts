/**
 * Stock parts for a game's generators, laws and faults.
 * @packageDocumentation
 * @module rulewright/kit
 */
export { referee } from '@rulewright/judge';
export * from './shorter.js';
