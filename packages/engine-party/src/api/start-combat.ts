import type { Start } from '@rulewright/spec-party/messages';
import { emptyBattle } from '../state/battle.js';
import { defaultSteps } from '../steps.js';
import type { CombatOptions, StartResult } from './combat.js';
import { launch } from './handle.js';

/**
 * Starts an encounter, and plays the AI turns that come before the first hero's. Time and rolls come
 * from the options: the request's `now`, `initiative` and `dice` are for scripts, and are not read.
 */
export function startCombat(request: Start, options: CombatOptions): StartResult {
  return launch(emptyBattle(request, options, defaultSteps), request);
}
