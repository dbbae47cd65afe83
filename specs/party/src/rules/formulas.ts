import { Chapter } from '@rulewright/spec';
import type { DiceText, Equipment, PartyParameters, Stats } from '../messages/index.js';
import type { PartyClause } from '../shapes.js';
import type { Action } from '../state/action.js';
import type { Fighter } from '../state/encounter.js';
import type { Play } from '../state/play.js';

export const chapter = new Chapter<PartyParameters>({ needs: ['formulas'] });
const origin = 'ruling';

const MODIFIER = { average: 10, step: 2, most: 4 };
const LEAST_DAMAGE = 1;
export const UNARMED = { hero: '1d6', mob: '1d4' };

const unbounded = (score: number): number => Math.floor((score - MODIFIER.average) / MODIFIER.step);

export const modifier = chapter.clause({
  id: 'formula.modifier',
  title: 'Modifiers',
  origin,
  text: () =>
    `A modifier is (score − ${MODIFIER.average}) / ${MODIFIER.step}, rounded down and kept within ` +
    `−${MODIFIER.most} to ${MODIFIER.most}.`,
  rule: (score: number): number =>
    Math.max(-MODIFIER.most, Math.min(MODIFIER.most, unbounded(score))),
  mistakes: { 'has no limits': unbounded },
});

export const initiative = chapter.clause({
  id: 'formula.initiative',
  title: 'Rolling initiative',
  origin,
  text: () => "Initiative is the entity's own d20 plus its DEX modifier.",
  rule: (face: number, dexModifier: number): number => face + dexModifier,
});

export const toHit = chapter.clause({
  id: 'formula.to-hit',
  title: 'Rolling to hit',
  origin,
  needs: ['attacks'],
  text: () =>
    "An attack hits if the attacker's d20 plus a modifier reaches the target's AC. The modifier " +
    'is DEX for a ranged attack, and STR otherwise.',
  rule: (total: number, ac: number): boolean => total >= ac,
  mistakes: { 'misses on a total equal to the AC': (total, ac) => total > ac },
});

export const damage = chapter.clause({
  id: 'formula.damage',
  title: 'Rolling damage',
  origin,
  needs: ['attacks'],
  text: () =>
    `Damage is the dice plus the attack's modifier, and at least ${LEAST_DAMAGE}. Without a ` +
    `weapon, a hero rolls ${UNARMED.hero} and a mob ${UNARMED.mob}.`,
  rule: (dice: number, bonus: number): number => Math.max(LEAST_DAMAGE, dice + bonus),
  mistakes: { 'lets a hit deal nothing': (dice, bonus) => Math.max(0, dice + bonus) },
});

const NATURALS: Record<PartyParameters['naturals'], string> = {
  'double-total': 'a 20 always hits and doubles the damage, and a 1 is an ordinary roll',
  'double-dice':
    'a 20 always hits and doubles the dice, before the bonuses and the minimum, and a 1 always misses',
  ordinary: 'a 20 and a 1 are ordinary rolls',
};

export const naturals = chapter.clause({
  id: 'formula.naturals',
  title: 'A natural 20 or 1',
  origin,
  needs: ['attacks'],
  text: (p) => `With \`naturals\` at \`${p.naturals}\`, ${NATURALS[p.naturals]}.`,
  /** `hits` is absent where the total decides. */
  rule: (
    face: number,
    { naturals: kind }: PartyParameters,
  ): { hits?: boolean; timesDice: number; timesDamage: number } => {
    const plain = { timesDice: 1, timesDamage: 1 };
    if (face === 20 && kind === 'double-total') return { ...plain, hits: true, timesDamage: 2 };
    if (face === 20 && kind === 'double-dice') return { ...plain, hits: true, timesDice: 2 };
    return face === 1 && kind === 'double-dice' ? { ...plain, hits: false } : plain;
  },
});

export const gear = chapter.clause({
  id: 'formula.gear',
  title: 'Weapons count',
  origin,
  needs: ['attacks', 'equipment'],
  text: () =>
    "An attack rolls its own weapon's dice, and adds `attackBonus` to the d20 and `damageBonus` " +
    'to the damage.',
  rule: (
    { meleeWeapon, rangedWeapon, attackBonus = 0, damageBonus = 0 }: Equipment,
    ranged: boolean,
  ): { dice?: DiceText; attackBonus: number; damageBonus: number } => ({
    dice: (ranged ? rangedWeapon : meleeWeapon)?.damage,
    attackBonus,
    damageBonus,
  }),
  mistakes: {
    "ignores the weapon's dice": ({ attackBonus = 0, damageBonus = 0 }) => ({
      attackBonus,
      damageBonus,
    }),
  },
});

export const armor = chapter.clause({
  id: 'formula.armor',
  title: 'Armor counts',
  origin,
  needs: ['equipment'],
  text: () => "A hero's AC is `acBase`, or else the character's own, plus `acBonus` once.",
  rule: ({ sheet, equipment }: Fighter): number =>
    (equipment?.acBase ?? sheet.ac) + (equipment?.acBonus ?? 0),
});

export const dodgeBonus = chapter.clause({
  id: 'formula.dodge',
  title: 'Dodging raises AC',
  origin,
  needs: ['ai'],
  text: (p) => `Defending adds \`dodgeBonus\` (${p.dodgeBonus}) to AC against every attack.`,
  rule: (p: PartyParameters): number => p.dodgeBonus,
});

export const effects = chapter.clause({
  id: 'formula.effects',
  title: 'The dice of items and abilities',
  origin,
  needs: [['items', 'abilities']],
  text: (p) =>
    'Items and abilities give or take exactly their dice. They roll to hit only under ' +
    `\`effectsRollToHit\` (${p.effectsRollToHit}), with DEX for an item and \`primaryStat\` for an ` +
    'ability, and no face is special then. An ability with a save deals anything up to its dice, ' +
    "whatever its entry's `isHit`.",
  rule: (dice: number, p: PartyParameters): { amount: number; rollsToHit: boolean } => ({
    amount: dice,
    rollsToHit: p.effectsRollToHit,
  }),
});

/** Whether a 20 with the best modifier passes the check of STABILIZE. */
export const canStabilize = (p: PartyParameters): boolean => p.stabilizeDc <= 20 + MODIFIER.most;

export const equalSucceeds = chapter.clause({
  id: 'formula.check',
  title: 'Meeting the difficulty is enough',
  when: canStabilize,
  origin,
  needs: ['knockout'],
  text: () => 'A check succeeds on a total equal to its difficulty.',
  rule: (): boolean => true,
});

export const reviveHp = chapter.clause({
  id: 'formula.revive-hp',
  title: 'The HP of a revived hero',
  origin,
  needs: ['knockout'],
  text: (p) => `REVIVE gives \`reviveHp\` (${p.reviveHp}), up to \`maxHp\`.`,
  rule: (p: PartyParameters): number => p.reviveHp,
});

/** The open points that arise only for an engine that does not claim `formulas`. */
export const unclaimed = new Chapter<PartyParameters>();

const ownFormulas = unclaimed.openPoint({
  id: 'open.formulas',
  question: 'Without `formulas`, how are initiative, hits, damage and healing worked out?',
  readings: { any: 'In any way. The values are read from the answer.' },
});

/** Whether a formula binds the engine. If it does not, the value is the engine's to give. */
export function binds({ trace }: Play, formula: PartyClause): boolean {
  if (!trace.applies(formula)) trace.choose(ownFormulas, formula.id);
  return trace.applies(formula);
}

/** An engine that no formula binds may heal by any amount. */
export const ownHealing = (
  amount: number,
  _hero: Fighter,
  _action: Action,
  _boundBy: PartyClause | false,
): number => amount;

export function modifierOf({ trace }: Play, fighter: Fighter, stat: keyof Stats): number {
  return trace.decide(modifier, fighter.sheet.stats[stat]);
}

/** Cites the modifier's formula where other likely formulas would give another value. */
export function citeModifier({ trace }: Play, score: number, subject: string, field: string): void {
  if (score > 19 || score < 2 || score % 2 === 1) trace.cite(modifier, subject, field);
}

export function wearsArmor({ equipment }: Fighter): boolean {
  return equipment?.acBase !== undefined || Boolean(equipment?.acBonus);
}
