import type { CombatAction, CombatEntity, Item } from '@rulewright/spec-party/messages';
import type { Refusal } from '../api/combat.js';
import type { Battle } from '../state/battle.js';
import { isRefusal, refuse } from '../state/refusal.js';
import type { Plan } from './plan.js';

export function planStabilize(
  battle: Battle,
  actor: CombatEntity,
  action: CombatAction,
): Plan | Refusal {
  const { steps } = battle;
  const target = steps.findTarget(battle, actor, action.targetId, 'knocked hero', 'Close');
  if (isRefusal(target)) return target;
  if (!steps.mayStabilize(battle, target)) return refuse(`${target.name} is already stable.`);
  return {
    cost: 'action',
    perform(): void {
      const roll = steps.rollStabilize(battle, actor);
      const succeeds = steps.meetsDifficulty(battle, roll, battle.parameters.stabilizeDc);
      if (succeeds) steps.stabilize(battle, target);
      steps.writeLog(battle, actor, {
        actionType: 'STABILIZE',
        targetId: target.id,
        roll,
        statusApplied: succeeds ? 'STABILIZED' : undefined,
      });
    },
  };
}

export function mayStabilize(_battle: Battle, target: CombatEntity): boolean {
  return !target.conditionState.stabilized;
}

export function rollStabilize(battle: Battle, actor: CombatEntity): number {
  return battle.steps.rollCheck(battle, actor, 'int');
}

export function planRevive(
  battle: Battle,
  actor: CombatEntity,
  action: CombatAction,
): Plan | Refusal {
  const { steps } = battle;
  const target = steps.findTarget(battle, actor, action.targetId, 'knocked hero', 'Close');
  if (isRefusal(target)) return target;
  const item = steps.itemForRevive(battle, actor, action);
  if (item && isRefusal(item)) return item;
  return {
    cost: 'action',
    perform(): void {
      if (item) steps.consumeItem(battle, item);
      steps.revive(battle, target, battle.parameters.reviveHp);
      steps.writeLog(battle, actor, {
        actionType: 'REVIVE',
        targetId: target.id,
        itemId: item?.id,
      });
    },
  };
}

/** The item that a REVIVE uses up, if it needs one. */
export function itemForRevive(
  battle: Battle,
  actor: CombatEntity,
  action: CombatAction,
): Item | Refusal | undefined {
  if (!battle.parameters.reviveNeedsItem) return undefined;
  const item = battle.steps.findItem(battle, actor, action.itemId);
  if (isRefusal(item) || item.effect === 'REVIVE') return item;
  return refuse(`${item.name} revives nobody.`);
}
