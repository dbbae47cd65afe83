import type { CombatEntity } from '@rulewright/spec-party/messages';
import type { Refusal } from '../api/combat.js';
import type { Battle } from '../state/battle.js';
import type { Plan } from './plan.js';

export function planDisengage(battle: Battle, actor: CombatEntity): Plan {
  return {
    cost: 'action',
    perform(): void {
      actor.conditionState.disengageActive = true;
      battle.steps.writeLog(battle, actor, { actionType: 'DISENGAGE' });
    },
  };
}

export function planDodge(battle: Battle, actor: CombatEntity): Plan {
  return {
    cost: 'action',
    perform(): void {
      actor.conditionState.defending = true;
      battle.steps.writeLog(battle, actor, { actionType: 'DODGE_DEFEND' });
    },
  };
}

export function planEndTurn(battle: Battle, actor: CombatEntity): Plan {
  return {
    cost: 'free',
    endsTurn: true,
    perform: () => battle.steps.writeLog(battle, actor, { actionType: 'END_TURN' }),
  };
}

export function planAutoAction(battle: Battle, actor: CombatEntity): Plan | Refusal {
  return {
    cost: 'free',
    endsTurn: true,
    perform(): void {
      battle.steps.writeLog(battle, actor, { actionType: 'AUTO_ACTION' });
      battle.steps.playFallback(battle, actor);
    },
  };
}
