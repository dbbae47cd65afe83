// The types of all files that are written. Their schemas are generated from here.
export type * from './diff/diff-report.js';
export type * from './files/report.js';
export type * from './playtest/playtest-report.js';
