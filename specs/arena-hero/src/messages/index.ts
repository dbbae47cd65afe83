export type * from './answer.js';
export type * from './event.js';
export type * from './plan.js';
export type * from './recorded.js';
export type * from './run.js';
export type * from './view.js';
export type * from './world.js';
export * from '../parameters.js';
export { changes014, parameters014, parametersOf, type Version } from '../versions.js';
