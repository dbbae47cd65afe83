export type * from './api/combat.js';
export { resumeCombat } from './api/resume-combat.js';
export { startCombat } from './api/start-combat.js';
export type { Dice, Draw } from './dice/dice.js';
export { scriptedDice, type ScriptedDice } from './dice/scripted-dice.js';
export { seededFate } from './dice/seeded-fate.js';
export { memoryRepository, type MemoryRepository } from './store/memory-repository.js';
export type { Repository } from './store/repository.js';
