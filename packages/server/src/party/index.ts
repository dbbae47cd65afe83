export { generateWorld } from './generate-world.js';
export { openDatabase } from './open-database.js';
export type { PartyParts } from './parts.js';
export { type PartyOptions, serveParty } from './serve.js';
export { readWorld, type PartyWorld } from './world.js';
export type { CombatRules, PlayedCombat } from './combat-rules.js';
