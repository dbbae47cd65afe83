import type { CombatEntity, DiceText, Stats } from '@rulewright/spec-party/messages';
import { isHero, type Encounter, type Rules } from './encounter.js';

/** How an attempt to hurt came out. */
export interface Blow {
  isHit: boolean;
  damage: number;
  roll?: number;
  damageRoll?: number;
}

export function modifier(rules: Rules, score: number): number {
  const half = (score - 10) / 2;
  return rules.own ? Math.trunc(half) : Math.max(-4, Math.min(4, Math.floor(half)));
}

export function initiative(rules: Rules, face: number, { dex, wis }: Stats): number {
  return face + modifier(rules, dex) + (rules.own ? modifier(rules, wis) + dex / 100 : 0);
}

/** AC with gear, and without the dodge bonus. */
export function armorClass(rules: Rules, one: CombatEntity): number {
  const { acBase, acBonus = 0 } = one.equipmentSnapshot ?? {};
  if (acBase === undefined) return one.ac + acBonus;
  const agility = Math.min(2, modifier(rules, one.stats.dex));
  return (rules.own ? Math.max(one.ac, acBase + agility) : acBase) + acBonus;
}

export const defence = (rules: Rules, one: CombatEntity): number =>
  armorClass(rules, one) + (one.conditionState.defending ? rules.parameters.dodgeBonus : 0);

function rollDice(game: Encounter, roller: CombatEntity, dice: DiceText): number {
  const [count = 0, sides = 0] = dice.split('d').map(Number);
  roller.fatePoolIndex = (roller.fatePoolIndex ?? 0) + count;
  return count * (game.dice[roller.id]?.[`d${sides}`] ?? sides / 2);
}

/** A d20 and a bonus against a difficulty. */
export function check(
  game: Encounter,
  roller: CombatEntity,
  bonus: number,
  difficulty: number,
): { face: number; roll: number; passed: boolean } {
  const face = rollDice(game, roller, '1d20');
  const total = face + bonus;
  return {
    face,
    roll: game.take.loggedRoll === 'face' ? face : total,
    passed: game.own ? total > difficulty : total >= difficulty,
  };
}

export function weaponBlow(
  game: Encounter,
  actor: CombatEntity,
  target: CombatEntity,
  ranged: boolean,
): Blow {
  const { own, take, parameters } = game;
  const { str, dex } = actor.stats;
  const gear = actor.equipmentSnapshot ?? {};
  const skill = modifier(game, ranged ? dex : own ? Math.max(str, dex) : str);
  const bare = ranged || isHero(actor) !== own ? '1d6' : '1d4';
  const dice = (ranged ? gear.rangedWeapon : gear.meleeWeapon)?.damage ?? actor.damage ?? bare;
  const early = take.rollOrder === 'damage-first' ? rollDice(game, actor, dice) : undefined;
  const aim = skill + (gear.attackBonus ?? 0) + (own ? 3 : 0);
  const { face, roll, passed } = check(game, actor, aim, defence(game, target));
  const critical = own ? face >= 19 : face === 20 && parameters.naturals !== 'ordinary';
  const fumble = face === 1 && (own || parameters.naturals === 'double-dice');
  if (fumble || !(critical || passed)) return { isHit: false, damage: 0, roll, damageRoll: early };

  const damageRoll = early ?? rollDice(game, actor, dice);
  const sum = damageRoll + (own && ranged ? 0 : skill) + (gear.damageBonus ?? 0);
  const hit = (damage: number): Blow => ({ isHit: true, damage, roll, damageRoll });
  if (own) return hit(Math.ceil(Math.max(0, sum) * (critical ? 1.5 : 1)));
  if (!critical) return hit(Math.max(1, sum));
  return hit(
    parameters.naturals === 'double-dice' ? Math.max(1, sum + damageRoll) : 2 * Math.max(1, sum),
  );
}

/** The blow of a damage item or a damage ability. */
export function effectBlow(
  game: Encounter,
  actor: CombatEntity,
  target: CombatEntity,
  effect: { damage: DiceText; primaryStat: keyof Stats; save?: keyof Stats },
): Blow {
  const skill = modifier(game, actor.stats[effect.primaryStat]);
  const aim = game.parameters.effectsRollToHit
    ? check(game, actor, skill + (game.own ? 3 : 0), defence(game, target))
    : undefined;
  if (aim && !aim.passed) return { isHit: false, damage: 0, roll: aim.roll };
  const damageRoll = rollDice(game, actor, effect.damage);
  const full = game.own ? Math.max(1, damageRoll + skill + 1) : damageRoll;
  const saved =
    effect.save &&
    check(game, target, modifier(game, target.stats[effect.save]), 10 + skill).passed;
  const share = saved ? { ignored: 1, halves: 0.5, negates: 0 }[game.take.save] : 1;
  return { isHit: true, damage: Math.floor(full * share), roll: aim?.roll, damageRoll };
}

export const itemHealing = (game: Encounter, actor: CombatEntity, dice: DiceText): number =>
  rollDice(game, actor, dice) + (game.own ? 2 : 0);

export const reviveHealing = (rules: Rules, target: CombatEntity): number =>
  rules.own ? Math.ceil(target.maxHp / 4) : rules.parameters.reviveHp;
