export { generateWorld } from './generate-world.js';
export type { ArenaParts } from './parts.js';
export { type ArenaOptions, serveArenaHero } from './serve.js';
