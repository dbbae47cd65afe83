/**
 * Arena Hero: its types, its editions and its suite.
 * @packageDocumentation
 * @module rulewright/arena-hero
 */
export * from '../index.js';
export * from '@rulewright/spec-arena-hero';
