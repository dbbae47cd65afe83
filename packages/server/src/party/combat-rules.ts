import {
  type Acceptance,
  type Combat,
  type CombatOptions,
  type CombatServices,
  type Refusal,
  resumeCombat,
  type SavedCombat,
  startCombat,
} from '@rulewright/engine-party';
import type { Start } from '@rulewright/spec-party/messages';

/** A combat, as far as the server needs it. */
export type PlayedCombat = Pick<Combat, 'id' | 'act' | 'watchdog' | 'save'>;

/** Begins and resumes combats. */
export interface CombatRules {
  start(
    request: Start,
    options: Required<CombatOptions>,
  ): Refusal | (Acceptance & { combat: PlayedCombat });
  resume(saved: SavedCombat, services: CombatServices): PlayedCombat;
}

export const engineRules: CombatRules = { start: startCombat, resume: resumeCombat };
