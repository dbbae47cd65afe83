export { generateWorld } from './generate-world.js';
export type { ScifiParts } from './parts.js';
export { type ScifiOptions, serveScifi } from './serve.js';
