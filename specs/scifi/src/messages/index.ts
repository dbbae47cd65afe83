export * from '../parameters.js';
export type * from './answer.js';
export type * from './frame.js';
export type * from './script.js';
