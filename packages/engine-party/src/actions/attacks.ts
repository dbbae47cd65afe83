import type { CombatEntity, DiceText, Range, Stats } from '@rulewright/spec-party/messages';
import type { Refusal } from '../api/combat.js';
import type { Battle } from '../state/battle.js';
import { isHero } from '../state/entities.js';
import { isRefusal, refuse } from '../state/refusal.js';
import type { Plan } from './plan.js';

/** The two attacks with a weapon. */
export type AttackType = 'MELEE_ATTACK' | 'RANGED_ATTACK';

/** All that goes into an attack besides the dice's faces and the target. */
export interface Attack {
  type: AttackType;
  dice: DiceText;
  /** Added to the d20. */
  hitBonus: number;
  /** Added to the damage dice. */
  damageBonus: number;
}

export function planAttack(
  battle: Battle,
  actor: CombatEntity,
  targetId: string | undefined,
  type: AttackType,
): Plan | Refusal {
  const { steps } = battle;
  const dice = steps.weaponDice(battle, actor, type);
  if (dice === undefined) return refuse(`${actor.name} has no ranged weapon.`);
  const range = steps.attackRange(battle, type);
  const target = steps.findTarget(battle, actor, targetId, 'standing enemy', range);
  if (isRefusal(target)) return target;
  const attack = steps.prepareAttack(battle, actor, type, dice);
  return { cost: 'action', perform: () => steps.strike(battle, actor, target, attack) };
}

/** Undefined if the actor cannot make such an attack. */
export function weaponDice(
  _battle: Battle,
  actor: CombatEntity,
  type: AttackType,
): DiceText | undefined {
  const gear = actor.equipmentSnapshot;
  if (type === 'RANGED_ATTACK') return gear?.rangedWeapon?.damage;
  return isHero(actor) ? (gear?.meleeWeapon?.damage ?? '1d6') : (actor.damage ?? '1d4');
}

export function attackRange(battle: Battle, type: AttackType): Range {
  return type === 'RANGED_ATTACK' ? battle.parameters.rangedRange : 'Close';
}

export function attackStat(_battle: Battle, type: AttackType): keyof Stats {
  return type === 'RANGED_ATTACK' ? 'dex' : 'str';
}

export function prepareAttack(
  battle: Battle,
  actor: CombatEntity,
  type: AttackType,
  dice: DiceText,
): Attack {
  const { steps } = battle;
  const modifier = steps.modifier(battle, actor, steps.attackStat(battle, type));
  const { attackBonus = 0, damageBonus = 0 } = actor.equipmentSnapshot ?? {};
  return { type, dice, hitBonus: modifier + attackBonus, damageBonus: modifier + damageBonus };
}

export function strike(
  battle: Battle,
  actor: CombatEntity,
  target: CombatEntity,
  attack: Attack,
): void {
  const { steps } = battle;
  const roll = steps.rollDie(battle, actor, 20);
  const entry = { actionType: attack.type, targetId: target.id, roll };
  if (!steps.attackHits(battle, attack, roll, target)) {
    steps.writeLog(battle, actor, { ...entry, isHit: false });
    return;
  }
  const damageRoll = steps.rollDice(battle, actor, attack.dice);
  const damage = steps.attackDamage(battle, attack, roll, damageRoll);
  const statusApplied = steps.dealDamage(battle, target, damage);
  steps.writeLog(battle, actor, { ...entry, isHit: true, damageRoll, damage, statusApplied });
}
