import type { CombatAction, CombatEntity, Metadata } from '@rulewright/spec-party/messages';
import type { Refusal } from '../api/combat.js';
import type { Battle } from '../state/battle.js';
import { refuse } from '../state/refusal.js';

/** What an action spends besides movement. */
export type Cost = 'action' | 'bonus-action' | 'free';

/** An action that is legal if its cost can be paid. Making one changes nothing. */
export interface Plan {
  cost: Cost;
  endsTurn?: boolean;
  perform(): void;
}

export function planAction(
  battle: Battle,
  actor: CombatEntity,
  action: CombatAction,
): Plan | Refusal {
  const { steps } = battle;
  switch (action.type) {
    case 'MOVE':
      return steps.planMove(battle, actor, action);
    case 'DASH':
      return steps.planDash(battle, actor);
    case 'DISENGAGE':
      return steps.planDisengage(battle, actor);
    case 'DODGE_DEFEND':
      return steps.planDodge(battle, actor);
    case 'MELEE_ATTACK':
      return steps.planAttack(battle, actor, action.targetId, 'MELEE_ATTACK');
    case 'RANGED_ATTACK':
      return steps.planAttack(battle, actor, action.targetId, 'RANGED_ATTACK');
    case 'STABILIZE':
      return steps.planStabilize(battle, actor, action);
    case 'REVIVE':
      return steps.planRevive(battle, actor, action);
    case 'USE_ITEM':
      return steps.planItem(battle, actor, action);
    case 'USE_ABILITY':
      return steps.planAbility(battle, actor, action);
    case 'END_TURN':
      return steps.planEndTurn(battle, actor);
    case 'AUTO_ACTION':
      return steps.planAutoAction(battle, actor);
    case 'TIMEOUT_END':
      return refuse('Only the watchdog times out a turn. Send END_TURN or AUTO_ACTION.');
    default:
      return refuse('The action has no known type.');
  }
}

export function carryOut(battle: Battle, actor: CombatEntity, plan: Plan): Refusal | undefined {
  const { steps } = battle;
  if (!steps.canPay(battle, actor, plan.cost)) {
    const resource = plan.cost === 'action' ? 'Action' : 'bonus action';
    return refuse(`${actor.name} has already spent this turn's ${resource}.`);
  }
  steps.pay(battle, actor, plan.cost);
  plan.perform();
  steps.settleResult(battle);
  return undefined;
}

/** The cost of an item or an ability. */
export function costOfUse(_battle: Battle, used: { metadata?: Metadata }): Cost {
  return used.metadata?.bonusAction ? 'bonus-action' : 'action';
}

export function canPay(_battle: Battle, { turnResources }: CombatEntity, cost: Cost): boolean {
  if (cost === 'free') return true;
  return cost === 'action' ? turnResources.actionAvailable : turnResources.bonusActionAvailable;
}

export function pay(_battle: Battle, { turnResources }: CombatEntity, cost: Cost): void {
  if (cost === 'action') turnResources.actionAvailable = false;
  if (cost === 'bonus-action') turnResources.bonusActionAvailable = false;
}
