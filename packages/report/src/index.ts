/**
 * Turns report data into text for people and for other programs. It knows no ruleset.
 * @packageDocumentation
 */
export * from './diff-markdown.js';
export * from './diff-terminal.js';
export * from './junit.js';
export { plainText } from './plain-text.js';
export * from './rulebook.js';
export type { TerminalOptions } from './style.js';
export * from './terminal.js';
