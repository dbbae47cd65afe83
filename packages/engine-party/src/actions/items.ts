import type { CombatAction, CombatEntity, Item, Range } from '@rulewright/spec-party/messages';
import type { Refusal } from '../api/combat.js';
import type { Battle } from '../state/battle.js';
import { isCell } from '../state/cells.js';
import { isRefusal, refuse } from '../state/refusal.js';
import type { Effect } from './effects.js';
import type { Plan } from './plan.js';
import type { TargetKind } from './targets.js';

const TARGET_KINDS = {
  HEAL: 'standing hero',
  REVIVE: 'knocked hero',
  DAMAGE: 'standing enemy',
} satisfies Record<string, TargetKind>;

export function planItem(
  battle: Battle,
  actor: CombatEntity,
  action: CombatAction,
): Plan | Refusal {
  const { steps } = battle;
  const item = steps.findItem(battle, actor, action.itemId);
  if (isRefusal(item)) return item;
  const effect = steps.aimItem(battle, actor, item, action);
  if (isRefusal(effect)) return effect;
  return {
    cost: steps.costOfUse(battle, item),
    perform(): void {
      steps.consumeItem(battle, item);
      steps.writeLog(battle, actor, { actionType: 'USE_ITEM', itemId: item.id, ...effect() });
    },
  };
}

export function itemRange({ parameters }: Battle, { effect }: Item): Range {
  const {
    throwRange,
    supportRange,
    hazardRange = throwRange,
    reviveItemRange = supportRange,
  } = parameters;
  return { DAMAGE: throwRange, HAZARD: hazardRange, HEAL: supportRange, REVIVE: reviveItemRange }[
    effect
  ];
}

export function aimItem(
  battle: Battle,
  actor: CombatEntity,
  item: Item,
  { targetId, targetCell }: CombatAction,
): Effect | Refusal {
  const { steps } = battle;
  const { effect, dice } = item;
  const range = steps.itemRange(battle, item);
  if (effect === 'HAZARD') {
    const lands = isCell(targetCell) && steps.isInRange(battle, actor.position, targetCell, range);
    return lands ? () => ({}) : refuse(`${item.name} needs a targetCell within ${range} range.`);
  }
  if (dice === undefined) return refuse(`${item.name} has no dice.`);
  const target = steps.findTarget(battle, actor, targetId, TARGET_KINDS[effect], range);
  if (isRefusal(target)) return target;
  if (effect === 'DAMAGE') return () => steps.inflict(battle, actor, target, { dice, stat: 'dex' });
  if (effect === 'HEAL' && !steps.mayHeal(battle, target)) {
    return refuse(`${target.name} is unhurt.`);
  }
  const restore = effect === 'HEAL' ? steps.gainHp : steps.revive;
  return () => {
    restore(battle, target, steps.rollDice(battle, actor, dice));
    return { targetId: target.id };
  };
}

export function mayHeal(_battle: Battle, target: CombatEntity): boolean {
  return target.hp < target.maxHp;
}
