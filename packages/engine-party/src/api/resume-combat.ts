import { restoreBattle } from '../state/save.js';
import { defaultSteps } from '../steps.js';
import type { Combat, CombatServices, SavedCombat } from './combat.js';
import { handleOf } from './handle.js';

/** Takes up a saved combat. With the same parameters and seed, it goes on as the original would. */
export function resumeCombat(saved: SavedCombat, services: CombatServices): Combat {
  return handleOf(restoreBattle(saved, services, defaultSteps));
}
