/**
 * Stock parts for a game's generators, laws and faults.
 * @packageDocumentation
 * @module rulewright/kit
 */
export { referee } from '@rulewright/judge';
export * from './editions.js';
export * from './fault.js';
export * from './shorter.js';
export * from './simpler.js';
export * from './variant.js';
export * from './judged-by.js';
