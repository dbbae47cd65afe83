/**
 * The SciFi arena: its types, its edition and its suite.
 * @packageDocumentation
 * @module rulewright/scifi
 */
export * from '../index.js';
export * from '@rulewright/spec-scifi';
