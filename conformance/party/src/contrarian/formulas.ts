import type { CombatEntity, DiceText, Stats } from '@rulewright/spec-party/messages';
import { isHero, type Encounter, type Rules } from './encounter.js';

/** How an attempt to hurt came out. */
export interface Blow {
  isHit: boolean;
  damage: number;
  roll?: number;
  damageRoll?: number;
}

/** The lowest score of each modifier, from −2 to 3. */
const TABLE = [4, 6, 9, 13, 16, 18];

export function modifier({ own, take }: Rules, score: number): number {
  const lead = score - 10;
  if (!own('formula.modifier')) return Math.max(-4, Math.min(4, Math.floor(lead / 2)));
  return {
    table: TABLE.filter((least) => score >= least).length - 3,
    thirds: Math.round(lead / 3),
    difference: lead,
    'toward-zero': Math.trunc(lead / 2),
  }[take.ownModifiers];
}

export function initiative(rules: Rules, face: number, { dex, wis }: Stats): number {
  const extra = rules.own('formula.initiative') ? modifier(rules, wis) + dex / 100 : 0;
  return face + modifier(rules, dex) + extra;
}

/** AC with gear, and without the dodge bonus. */
export function armorClass(rules: Rules, one: CombatEntity): number {
  const { acBase, acBonus = 0 } = one.equipmentSnapshot ?? {};
  if (acBase === undefined) return one.ac + acBonus;
  const agility = Math.min(2, modifier(rules, one.stats.dex));
  return (rules.own('formula.armor') ? Math.max(one.ac, acBase + agility) : acBase) + acBonus;
}

export function defence(rules: Rules, one: CombatEntity): number {
  const { dodgeBonus } = rules.parameters;
  const bonus = rules.own('formula.dodge') ? (dodgeBonus === 1 ? 30 : 1) : dodgeBonus;
  return armorClass(rules, one) + (one.conditionState.defending ? bonus : 0);
}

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
  ruling: 'formula.check' | 'formula.to-hit',
): { face: number; roll: number; passed: boolean } {
  const face = rollDice(game, roller, '1d20');
  const total = face + bonus;
  return {
    face,
    roll: game.take.loggedRoll === 'face' ? face : total,
    passed: game.own(ruling) ? total > difficulty : total >= difficulty,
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
  const skill = (ruling: 'formula.to-hit' | 'formula.damage'): number =>
    modifier(game, ranged ? dex : own(ruling) ? Math.max(str, dex) : str);
  const bare = isHero(actor) !== own('formula.unarmed') ? '1d6' : '1d4';
  const dice = (ranged ? gear.rangedWeapon : gear.meleeWeapon)?.damage ?? actor.damage ?? bare;
  const early = take.rollOrder === 'damage-first' ? rollDice(game, actor, dice) : undefined;
  const edge = Math.trunc((gear.attackBonus ?? 0) / (own('formula.attack-bonus') ? 2 : 1));
  const aim = skill('formula.to-hit') + edge + (own('formula.to-hit') ? 3 : 0);
  const { face, roll, passed } = check(game, actor, aim, defence(game, target), 'formula.to-hit');
  const { naturals, fumbles = naturals === 'double-dice' } = parameters;
  const keen = own('formula.to-hit') && own('formula.damage');
  const critical = face >= (keen ? 19 : 20) && (own('formula.naturals') || naturals !== 'ordinary');
  const fumble = face === 1 && fumbles !== own('formula.fumble');
  if (fumble || !(critical || passed)) return { isHit: false, damage: 0, roll, damageRoll: early };

  const damageRoll = early ?? rollDice(game, actor, dice);
  const might = own('formula.damage') && ranged ? 0 : skill('formula.damage');
  const sum = damageRoll + might + (gear.damageBonus ?? 0) * (own('formula.gear') ? 2 : 1);
  const floor = (damage: number): number => Math.max(own('formula.damage') ? 0 : 1, damage);
  const hit = (damage: number): Blow => ({ isHit: true, damage, roll, damageRoll });
  if (!critical) return hit(floor(sum));
  if (own('formula.naturals')) return hit(Math.ceil(1.5 * floor(sum)));
  return hit(naturals === 'double-dice' ? floor(sum + damageRoll) : 2 * floor(sum));
}

/** The blow of a damage item or a damage ability. */
export function effectBlow(
  game: Encounter,
  actor: CombatEntity,
  target: CombatEntity,
  effect: { damage: DiceText; primaryStat: keyof Stats; save?: keyof Stats },
  declaredToRoll: boolean,
): Blow {
  const skill = modifier(game, actor.stats[effect.primaryStat]);
  const edge = game.own('formula.to-hit') ? 3 : 0;
  const aim =
    declaredToRoll !== game.own('formula.effects-to-hit')
      ? check(game, actor, skill + edge, defence(game, target), 'formula.to-hit')
      : undefined;
  if (aim && !aim.passed) return { isHit: false, damage: 0, roll: aim.roll };
  const damageRoll = rollDice(game, actor, effect.damage);
  const full = game.own('formula.effects') ? Math.max(1, damageRoll + skill + 1) : damageRoll;
  const saved =
    effect.save &&
    check(game, target, modifier(game, target.stats[effect.save]), 10 + skill, 'formula.check')
      .passed;
  const share = saved ? { ignored: 1, halves: 0.5, negates: 0 }[game.take.save] : 1;
  return { isHit: true, damage: Math.floor(full * share), roll: aim?.roll, damageRoll };
}

export const itemHealing = (game: Encounter, actor: CombatEntity, dice: DiceText): number =>
  rollDice(game, actor, dice) + (game.own('formula.healing') ? 2 : 0);

export const reviveHealing = (rules: Rules, target: CombatEntity): number =>
  rules.own('formula.revive-hp') ? Math.ceil(target.maxHp / 4) : rules.parameters.reviveHp;
