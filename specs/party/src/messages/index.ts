export * from '../parameters.js';
export type * from './answer.js';
export type * from './script.js';
export type * from './state.js';
export type * from './store.js';
