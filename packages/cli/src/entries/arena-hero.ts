/**
 * Arena Hero: its types, its editions and its suite.
 * @packageDocumentation
 * @module rulewright/arena-hero
 */
export * from '@rulewright/conformance-arena-hero';
export * from '@rulewright/spec-arena-hero';
