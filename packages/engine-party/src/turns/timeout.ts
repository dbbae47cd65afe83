import type { CombatEntity } from '@rulewright/spec-party/messages';
import type { Battle } from '../state/battle.js';
import { activeEntity } from '../state/entities.js';

export function deadlineFor(battle: Battle, actor: CombatEntity): number | undefined {
  return actor.aiControlled ? undefined : battle.clock() + battle.turnTimeoutMs;
}

export function isOverdue(battle: Battle): boolean {
  return battle.deadline !== undefined && battle.clock() > battle.deadline;
}

export function scanDeadline(battle: Battle): void {
  const { steps } = battle;
  const hero = activeEntity(battle);
  if (!hero || !steps.isOverdue(battle)) return;
  steps.playFallback(battle, hero);
  steps.passTurn(battle);
  steps.publishChange(battle);
}

/** Follows a script's `advance`. */
export function noticeTime(_battle: Battle): void {
  // Time alone ends no turn: that takes a scan.
}

export function playFallback(battle: Battle, hero: CombatEntity): void {
  const { steps } = battle;
  battle.inFallback = true;
  if (hero.turnResources.actionAvailable) steps.fight(battle, hero);
  steps.writeLog(battle, hero, { actionType: 'TIMEOUT_END', timeoutTriggered: true });
  battle.inFallback = false;
}
