/**
 * Makes a ruleset's JSON Schemas of its TypeScript types.
 * @packageDocumentation
 * @module rulewright/types
 */
export { schemasFrom, type TypeNames } from '../rulesets/schemas-from.js';
