/**
 * The SciFi arena: its types, its edition and its suite.
 * @packageDocumentation
 * @module rulewright/scifi
 */
export * from '@rulewright/conformance-scifi';
export * from '@rulewright/spec-scifi';
