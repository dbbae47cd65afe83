import type { CombatEntity, EntityStatus } from '@rulewright/spec-party/messages';
import type { Battle } from '../state/battle.js';
import { isHero } from '../state/entities.js';

/** Gives the target's new status, if it falls. */
export function dealDamage(
  battle: Battle,
  target: CombatEntity,
  damage: number,
): EntityStatus | undefined {
  const { steps } = battle;
  steps.loseHp(battle, target, damage);
  if (!steps.falls(battle, target)) return undefined;
  if (isHero(target)) steps.knockOut(battle, target);
  else steps.disable(battle, target);
  steps.leaveQueue(battle, target);
  return target.statuses[0];
}

export function loseHp(_battle: Battle, target: CombatEntity, amount: number): void {
  target.hp = Math.max(0, target.hp - amount);
}

export function gainHp(_battle: Battle, target: CombatEntity, amount: number): void {
  target.hp = Math.min(target.maxHp, target.hp + amount);
}

export function falls(_battle: Battle, target: CombatEntity): boolean {
  return target.hp <= 0;
}

export function disable(_battle: Battle, target: CombatEntity): void {
  target.statuses = ['DISABLED'];
}

export function knockOut(battle: Battle, hero: CombatEntity): void {
  hero.statuses = ['KNOCKED'];
  hero.conditionState.knocked = true;
  hero.conditionState.stabilized = false;
  hero.conditionState.bleedoutRoundsLeft = battle.steps.bleedoutRounds(battle, hero);
}

export function bleedoutRounds(battle: Battle, hero: CombatEntity): number {
  return Math.max(1, 1 + battle.steps.modifier(battle, hero, 'con'));
}

/** Happens to everyone when a round begins. At 0 a hero stays knocked. */
export function bleed(_battle: Battle, { conditionState }: CombatEntity): void {
  if (conditionState.bleedoutRoundsLeft) conditionState.bleedoutRoundsLeft -= 1;
}

export function stabilize(_battle: Battle, hero: CombatEntity): void {
  hero.statuses = ['KNOCKED', 'STABILIZED'];
  hero.conditionState.stabilized = true;
  delete hero.conditionState.bleedoutRoundsLeft;
}

export function revive(battle: Battle, hero: CombatEntity, hp: number): void {
  battle.steps.gainHp(battle, hero, hp);
  hero.statuses = ['ACTIVE'];
  hero.conditionState.knocked = false;
  hero.conditionState.stabilized = false;
  delete hero.conditionState.bleedoutRoundsLeft;
  battle.steps.rejoinQueue(battle, hero);
}
