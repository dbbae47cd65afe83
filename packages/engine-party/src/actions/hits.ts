import type { CombatEntity } from '@rulewright/spec-party/messages';
import type { Battle } from '../state/battle.js';
import type { Attack } from './attacks.js';

export function armorClass(battle: Battle, target: CombatEntity): number {
  return target.ac + (target.conditionState.defending ? battle.parameters.dodgeBonus : 0);
}

export function reachesArmor(battle: Battle, total: number, target: CombatEntity): boolean {
  return total >= battle.steps.armorClass(battle, target);
}

export function isCritical(battle: Battle, face: number): boolean {
  return face === 20 && battle.parameters.naturals !== 'ordinary';
}

export function isFumble(battle: Battle, face: number): boolean {
  const { naturals, fumbles = naturals === 'double-dice' } = battle.parameters;
  return face === 1 && fumbles;
}

export function attackHits(
  battle: Battle,
  attack: Attack,
  face: number,
  target: CombatEntity,
): boolean {
  const { steps } = battle;
  if (steps.isFumble(battle, face)) return false;
  if (steps.isCritical(battle, face)) return true;
  return steps.reachesArmor(battle, face + attack.hitBonus, target);
}

export function attackDamage(battle: Battle, attack: Attack, face: number, dice: number): number {
  const { steps } = battle;
  const factor = steps.isCritical(battle, face) ? 2 : 1;
  return battle.parameters.naturals === 'double-dice'
    ? steps.floorDamage(battle, factor * dice + attack.damageBonus)
    : factor * steps.floorDamage(battle, dice + attack.damageBonus);
}

export function floorDamage(_battle: Battle, damage: number): number {
  return Math.max(1, damage);
}
