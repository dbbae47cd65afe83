export type { SeatedBot } from './bot-seats.js';
export { type Artist, WATCH_FEED } from './gallery.js';
export { generateWorld } from './generate-world.js';
export type { ArenaParts } from './parts.js';
export { engineRules, type Rules } from './rules.js';
export { type ArenaOptions, serveArenaHero } from './serve.js';
export { fixedTerrain } from './terrain.js';
