/**
 * The adapter protocol: its messages, and both of its ends.
 * @packageDocumentation
 */
export { type Adapter, decline, type Implementation } from './adapter.js';
export type * from './engine.js';
export * from './in-process.js';
export * from './lines.js';
export * from './messages.js';
export * from './serve.js';
export * from './subprocess.js';
export { descriptionSchema } from './schemas.js';
