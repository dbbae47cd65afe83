import type { CombatEntity, DiceText, Stats } from '@rulewright/spec-party/messages';
import type { Battle } from '../state/battle.js';
import type { LogDraft } from '../state/log.js';

const SAVE_BASE = 10;

/** What the use of an item or an ability adds to its log entry. */
export type EffectReport = Omit<LogDraft, 'actionType'>;

/** The legal use of an item or an ability, ready to happen. */
export type Effect = () => EffectReport;

/** The harm in a damage item or ability. */
export interface Harm {
  dice: DiceText;
  /** The user's stat, for the roll to hit and the difficulty of the save. */
  stat: keyof Stats;
  /** The stat with which the target resists. */
  save?: keyof Stats;
  /** Whether it rolls to hit. If absent, `effectsRollToHit` decides. */
  rolls?: boolean;
}

export function inflict(
  battle: Battle,
  actor: CombatEntity,
  target: CombatEntity,
  harm: Harm,
): EffectReport {
  const { steps } = battle;
  const roll = steps.rollEffectToHit(battle, actor, harm);
  if (roll !== undefined && !steps.reachesArmor(battle, roll, target)) {
    return { targetId: target.id, roll, isHit: false };
  }
  const damageRoll = steps.rollDice(battle, actor, harm.dice);
  const damage = steps.effectDamage(battle, actor, target, harm, damageRoll);
  const statusApplied = steps.dealDamage(battle, target, damage);
  return { targetId: target.id, roll, isHit: true, damageRoll, damage, statusApplied };
}

/** The total, or undefined where effects always hit. */
export function rollEffectToHit(
  battle: Battle,
  actor: CombatEntity,
  harm: Harm,
): number | undefined {
  if (!(harm.rolls ?? battle.parameters.effectsRollToHit)) return undefined;
  return battle.steps.rollCheck(battle, actor, harm.stat);
}

/** A save against 10 + the user's modifier halves the dice, rounded up. */
export function effectDamage(
  battle: Battle,
  actor: CombatEntity,
  target: CombatEntity,
  harm: Harm,
  dice: number,
): number {
  const { steps } = battle;
  if (harm.save === undefined) return dice;
  const difficulty = SAVE_BASE + steps.modifier(battle, actor, harm.stat);
  const total = steps.rollCheck(battle, target, harm.save);
  return steps.meetsDifficulty(battle, total, difficulty) ? Math.ceil(dice / 2) : dice;
}
