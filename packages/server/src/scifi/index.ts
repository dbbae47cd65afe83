export { generateWorld } from './generate-world.js';
export type { ScifiParts } from './parts.js';
export { type ScifiOptions, serveScifi } from './serve.js';
export type { Order } from './commands.js';
export type { Ticking } from './live-arena.js';
