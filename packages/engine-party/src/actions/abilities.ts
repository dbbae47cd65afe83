import type { CombatAction, CombatEntity, LoadedAbility } from '@rulewright/spec-party/messages';
import type { Refusal } from '../api/combat.js';
import type { Battle } from '../state/battle.js';
import { isRefusal } from '../state/refusal.js';
import type { Effect } from './effects.js';
import type { Plan } from './plan.js';

export function planAbility(
  battle: Battle,
  actor: CombatEntity,
  action: CombatAction,
): Plan | Refusal {
  const { steps } = battle;
  const ability = steps.findAbility(battle, actor, action.abilityId);
  if (isRefusal(ability)) return ability;
  const effect = steps.aimAbility(battle, actor, ability, action);
  if (isRefusal(effect)) return effect;
  return {
    cost: steps.costOfUse(battle, ability),
    perform(): void {
      steps.consumeCharge(battle, actor, ability);
      const report = effect();
      steps.writeLog(battle, actor, {
        actionType: 'USE_ABILITY',
        abilityId: ability.id,
        ...report,
      });
    },
  };
}

export function aimAbility(
  battle: Battle,
  actor: CombatEntity,
  ability: LoadedAbility,
  action: CombatAction,
): Effect | Refusal {
  const { steps } = battle;
  const { damage: dice, primaryStat: stat, save, range } = ability;
  if (dice === undefined) return () => ({});
  const target = steps.findTarget(battle, actor, action.targetId, 'standing enemy', range);
  if (isRefusal(target)) return target;
  const rolls = battle.parameters.abilitiesRollToHit;
  return () => steps.inflict(battle, actor, target, { dice, stat, save, rolls });
}
