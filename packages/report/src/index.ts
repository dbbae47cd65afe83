/**
 * Turns report data into text for people and for other programs. It knows no ruleset, does no
 * I/O, and runs in a browser.
 * @packageDocumentation
 */
export * from './badge.js';
export type * from './commands.js';
export { markdownDiff } from './diff-markdown.js';
export * from './diff-terminal.js';
export { counterexampleName, fileName } from './file-name.js';
export { htmlDiff } from './html/diff.js';
export { htmlReport } from './html/report.js';
export * from './junit.js';
export * from './look-up.js';
export * from './matrix/html.js';
export * from './matrix/markdown.js';
export * from './matrix/terminal.js';
export { plainLine, plainText } from './plain-text.js';
export * from './playtest/html.js';
export * from './playtest/markdown.js';
export * from './playtest/terminal.js';
export * from './replay-terminal.js';
export type { SourceFile } from './rulebook/code-pages.js';
export * from './rulebook/files.js';
export type { RulebookOptions } from './rulebook/index-of.js';
export type * from './rulebook/spec-index.js';
export type { TerminalOptions } from './style.js';
export * from './mistakes.js';
export * from './summary.js';
export * from './svg/picture.js';
export * from './terminal.js';
export * from './viewer/pages.js';
export { htmlFrame } from './viewer/viewer.js';
