/**
 * Stock parts for a game's generators, laws, pictures, playtests and faults.
 * @packageDocumentation
 * @module rulewright/kit
 */
export { referee } from '@rulewright/judge';
export { fewerFields, fewerItems, lowerTogether, plainerValues } from './by-shape.js';
export * from './cells.js';
export * from './editions.js';
export * from './fault.js';
export { type Board, gridPicture, marksOn } from './grid-picture.js';
export * from './inputs-from.js';
export * from './judged-by.js';
export * from './laws.js';
export * from './shorter.js';
export * from './simpler.js';
export * from './turn-by-turn.js';
export * from './twins.js';
export * from './variant.js';
