/**
 * Party combat: its types, its edition and its suite.
 * @packageDocumentation
 * @module rulewright/party
 */
export * from '@rulewright/conformance-party';
export * from '@rulewright/spec-party';
