import type { CombatAction, CombatEntity } from '@rulewright/spec-party/messages';
import type { ActionRequest, EndTurnRequest, Refusal } from '../api/combat.js';
import type { Battle } from '../state/battle.js';
import { activeEntity, entityOf } from '../state/entities.js';
import { isRefusal, refuse } from '../state/refusal.js';

export function handleAction(battle: Battle, request: ActionRequest): Refusal | undefined {
  const { steps } = battle;
  const { action } = request;
  if (!steps.takesRequests(battle)) return refuse('The encounter is over.');
  if (!action) return refuse('The request needs an action.');
  const actor = steps.authorize(battle, request);
  if (isRefusal(actor)) return actor;
  if (!steps.namesActor(battle, actor, action)) {
    return refuse('The action and the request must have the same entityId.');
  }
  const plan = steps.planAction(battle, actor, action);
  if (isRefusal(plan)) return plan;
  const refusal = steps.carryOut(battle, actor, plan);
  if (refusal) return refusal;

  if (plan.endsTurn || steps.isTurnSpent(battle, actor)) steps.passTurn(battle);
  steps.publishChange(battle);
  return undefined;
}

export function handleEndTurn(battle: Battle, request: EndTurnRequest): Refusal | undefined {
  const { playerId, entityId } = request;
  if (entityId === undefined) return refuse('The request needs an entityId.');
  const action = { type: 'END_TURN', entityId };
  return battle.steps.handleAction(battle, { playerId, entityId, action });
}

export function takesRequests(battle: Battle): boolean {
  return battle.status === 'IN_PROGRESS';
}

/** The entity for which the request may act. */
export function authorize(battle: Battle, request: EndTurnRequest): CombatEntity | Refusal {
  const { steps } = battle;
  const actor = entityOf(battle, request.entityId);
  if (!actor) return refuse('The request needs the entityId of a combatant.');
  if (!steps.isController(battle, actor, request.playerId)) {
    return refuse(`Only the controller of ${actor.name} may act for it.`);
  }
  return steps.hasTurn(battle, actor) ? actor : refuse(`It is not the turn of ${actor.name}.`);
}

export function isController(_battle: Battle, actor: CombatEntity, playerId?: string): boolean {
  return playerId !== undefined && playerId === actor.controllerPlayerId;
}

export function hasTurn(battle: Battle, actor: CombatEntity): boolean {
  return activeEntity(battle) === actor;
}

export function namesActor(_battle: Battle, actor: CombatEntity, action: CombatAction): boolean {
  return action.entityId === actor.id;
}
