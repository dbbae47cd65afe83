/**
 * Party combat: its types, its edition and its suite.
 * @packageDocumentation
 * @module rulewright/party
 */
export * from '../index.js';
export * from '@rulewright/spec-party';
