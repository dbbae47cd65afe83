import type { QuestFlow } from '@rulewright/spec-party/messages';
import type { Battle } from '../state/battle.js';
import { everyone, isHero, isStanding } from '../state/entities.js';

export function settleResult(battle: Battle): void {
  const { steps } = battle;
  if (battle.status !== 'IN_PROGRESS') return;
  if (steps.isVictory(battle)) steps.endEncounter(battle, 'VICTORY');
  else if (steps.isDefeat(battle)) steps.endEncounter(battle, 'DEFEAT');
}

export function isVictory(battle: Battle): boolean {
  return !everyone(battle).some((entity) => entity.team === 'ENEMY' && isStanding(entity));
}

export function isDefeat(battle: Battle): boolean {
  return !everyone(battle).some((entity) => isHero(entity) && isStanding(entity));
}

export function endEncounter(battle: Battle, result: 'VICTORY' | 'DEFEAT'): void {
  battle.status = result;
  battle.deadline = undefined;
  battle.steps.branchQuest(battle, result === 'VICTORY' ? 'success' : 'fail');
}

export function linkQuest({ repository, questId, combatId }: Battle): void {
  if (questId !== undefined) repository.updateQuestFlow(questId, { combatId });
}

export function branchQuest(battle: Battle, branch: QuestFlow['branch']): void {
  const { repository, questId, combatId } = battle;
  if (questId !== undefined) repository.updateQuestFlow(questId, { combatId, branch });
}
