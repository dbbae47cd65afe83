import type { CombatEntity, DiceText, Stats } from '@rulewright/spec-party/messages';
import type { Battle } from '../state/battle.js';

const LARGEST_MODIFIER = 4;

export function rollDie(battle: Battle, roller: CombatEntity, sides: number): number {
  const { id: entityId, fatePoolId, fatePoolIndex = 0 } = roller;
  roller.fatePoolIndex = fatePoolIndex + 1;
  return battle.dice.roll({ entityId, fatePoolId, fatePoolIndex, sides });
}

export function rollDice(battle: Battle, roller: CombatEntity, dice: DiceText): number {
  const [count = 0, sides = 0] = dice.split('d').map(Number);
  let total = 0;
  for (let die = 0; die < count; die++) total += battle.steps.rollDie(battle, roller, sides);
  return total;
}

export function modifier(_battle: Battle, entity: CombatEntity, stat: keyof Stats): number {
  const unbounded = Math.floor((entity.stats[stat] - 10) / 2);
  return Math.max(-LARGEST_MODIFIER, Math.min(LARGEST_MODIFIER, unbounded));
}

/** The total of a d20 and a modifier. */
export function rollCheck(battle: Battle, roller: CombatEntity, stat: keyof Stats): number {
  return battle.steps.rollDie(battle, roller, 20) + battle.steps.modifier(battle, roller, stat);
}

export function meetsDifficulty(_battle: Battle, total: number, difficulty: number): boolean {
  return total >= difficulty;
}
