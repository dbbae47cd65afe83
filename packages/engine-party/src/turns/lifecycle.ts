import type { CombatEntity, TurnResources } from '@rulewright/spec-party/messages';
import type { Battle } from '../state/battle.js';
import { activeEntity } from '../state/entities.js';

export function startTurn(battle: Battle): void {
  const { steps } = battle;
  const actor = activeEntity(battle);
  if (!actor) return;
  actor.turnResources = steps.freshResources(battle, actor.movementPerTurn);
  steps.clearStances(battle, actor);
  battle.deadline = steps.deadlineFor(battle, actor);
}

export function freshResources(_battle: Battle, movement: number): TurnResources {
  return {
    actionAvailable: true,
    bonusActionAvailable: true,
    moveRemaining: movement,
    moveBudget: movement,
  };
}

export function clearStances(_battle: Battle, actor: CombatEntity): void {
  delete actor.conditionState.defending;
  delete actor.conditionState.disengageActive;
}

export function isTurnSpent(_battle: Battle, { turnResources: left }: CombatEntity): boolean {
  return !left.actionAvailable && !left.bonusActionAvailable && left.moveRemaining <= 0;
}

export function advanceTurn(battle: Battle): void {
  if (battle.status !== 'IN_PROGRESS') return;
  battle.turnIndex += 1;
  if (battle.turnIndex >= battle.queue.length) {
    battle.turnIndex = 0;
    battle.steps.startRound(battle);
  }
  battle.steps.startTurn(battle);
}

export function startRound(battle: Battle): void {
  battle.round += 1;
  for (const entity of battle.entities.values()) battle.steps.bleed(battle, entity);
}

/** Ends the active turn, and plays on until a hero is active or the encounter is over. */
export function passTurn(battle: Battle): void {
  battle.steps.advanceTurn(battle);
  battle.steps.playAiTurns(battle);
}
