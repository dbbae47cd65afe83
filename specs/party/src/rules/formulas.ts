import { Chapter } from '@rulewright/spec';
import type { DiceText, Equipment, PartyParameters, Stats } from '../messages/index.js';
import type { PartyClause } from '../shapes.js';
import { type Fighter, isHero } from '../state/encounter.js';
import type { Play } from '../state/play.js';

export const chapter = new Chapter<PartyParameters>({ needs: ['formulas'] });
const origin = 'ruling';

const MODIFIER = { average: 10, step: 2, most: 4 };
const LEAST_DAMAGE = 1;
const UNARMED = { hero: '1d6', mob: '1d4' };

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
  assumes: [modifier.id],
  text: () => "Initiative is the entity's own d20 plus its DEX modifier.",
  rule: (face: number, dexModifier: number): number => face + dexModifier,
});

export const toHit = chapter.clause({
  id: 'formula.to-hit',
  title: 'Rolling to hit',
  origin,
  assumes: [modifier.id],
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
  assumes: [modifier.id],
  needs: ['attacks'],
  text: () => `Damage is the dice plus the attack's modifier, and at least ${LEAST_DAMAGE}.`,
  rule: (dice: number, bonus: number): number => Math.max(LEAST_DAMAGE, dice + bonus),
  mistakes: { 'lets a hit deal nothing': (dice, bonus) => Math.max(0, dice + bonus) },
});

export const unarmed = chapter.clause({
  id: 'formula.unarmed',
  title: 'Fighting without a weapon',
  origin,
  assumes: [damage.id],
  needs: ['attacks'],
  text: () => `Without dice of its own, a hero rolls ${UNARMED.hero} and a mob ${UNARMED.mob}.`,
  rule: (fighter: Fighter): DiceText => (isHero(fighter) ? UNARMED.hero : UNARMED.mob),
  mistakes: { "swaps a hero's dice and a mob's": (one) => UNARMED[isHero(one) ? 'mob' : 'hero'] },
});

const TWENTY: Record<PartyParameters['naturals'], string> = {
  'double-total': 'always hits and doubles the damage',
  'double-dice': 'always hits and doubles the dice, before the bonuses and the minimum',
  ordinary: 'is an ordinary roll',
};

export const naturals = chapter.clause({
  id: 'formula.naturals',
  title: 'A natural 20',
  origin,
  assumes: [damage.id],
  needs: ['attacks'],
  text: (p) => `With \`naturals\` at \`${p.naturals}\`, a 20 ${TWENTY[p.naturals]}.`,
  rule: (p: PartyParameters): { hits: boolean; timesDice: number; timesDamage: number } => ({
    hits: p.naturals !== 'ordinary',
    timesDice: p.naturals === 'double-dice' ? 2 : 1,
    timesDamage: p.naturals === 'double-total' ? 2 : 1,
  }),
});

const fumbles = (p: PartyParameters): boolean => p.fumbles ?? p.naturals === 'double-dice';

export const fumble = chapter.clause({
  id: 'formula.fumble',
  title: 'A natural 1',
  origin,
  assumes: [toHit.id],
  needs: ['attacks'],
  text: (p) =>
    `With \`${p.fumbles === undefined ? 'naturals' : 'fumbles'}\` at \`${p.fumbles ?? p.naturals}\`, ` +
    `a 1 ${fumbles(p) ? 'always misses' : 'is an ordinary roll'}.`,
  /** Whether it always misses. */
  rule: fumbles,
});

export const attackBonus = chapter.clause({
  id: 'formula.attack-bonus',
  title: 'An attack bonus counts',
  origin,
  assumes: [toHit.id],
  needs: ['equipment'],
  text: () => 'An attack adds `attackBonus` to its d20.',
  rule: (equipment: Equipment): number => equipment.attackBonus ?? 0,
});

export const gear = chapter.clause({
  id: 'formula.gear',
  title: 'Weapons count',
  origin,
  assumes: [damage.id],
  needs: ['equipment'],
  text: () => "An attack rolls its own weapon's dice, and adds `damageBonus` to the damage.",
  rule: (
    { meleeWeapon, rangedWeapon, damageBonus = 0 }: Equipment,
    ranged: boolean,
  ): { dice?: DiceText; damageBonus: number } => ({
    dice: (ranged ? rangedWeapon : meleeWeapon)?.damage,
    damageBonus,
  }),
  mistakes: { "ignores the weapon's dice": ({ damageBonus = 0 }) => ({ damageBonus }) },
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
  title: 'The size of a dodge',
  origin,
  assumes: [toHit.id, 'stance.dodge-lasts'],
  needs: ['ai'],
  text: (p) => `Defending adds \`dodgeBonus\` (${p.dodgeBonus}) to AC against every attack.`,
  rule: (p: PartyParameters): number => p.dodgeBonus,
  mistakes: { 'adds nothing': () => 0 },
});

export const effects = chapter.clause({
  id: 'formula.effects',
  title: 'The damage of items and abilities',
  origin,
  needs: [['items', 'abilities']],
  text: () =>
    'A damage item or ability that hits deals exactly its dice. An ability with a save deals ' +
    "anything up to its dice, whatever its entry's `isHit`.",
  rule: (dice: number): number => dice,
});

/** Whether an item, or an ability, rolls to hit under these values. */
export const rollsToHit = (kind: 'item' | 'ability', p: PartyParameters): boolean =>
  (kind === 'ability' ? p.abilitiesRollToHit : undefined) ?? p.effectsRollToHit;

export const effectsToHit = chapter.clause({
  id: 'formula.effects-to-hit',
  title: 'Whether items and abilities can miss',
  origin,
  assumes: [toHit.id],
  needs: [['items', 'abilities']],
  text: (p) =>
    `A damage item rolls to hit only under \`effectsRollToHit\` (${p.effectsRollToHit}), and an ` +
    `ability ${p.abilitiesRollToHit === undefined ? 'likewise' : `under \`abilitiesRollToHit\` (${p.abilitiesRollToHit})`}. ` +
    'The roll adds DEX for an item and `primaryStat` for an ability, and no face is special.',
  rule: (kind: 'item' | 'ability', p: PartyParameters): { rolls: boolean } => ({
    rolls: rollsToHit(kind, p),
  }),
});

export const healing = chapter.clause({
  id: 'formula.healing',
  title: 'The HP that an item gives',
  origin,
  needs: ['items'],
  text: () => 'A healing or revive item gives exactly its dice.',
  rule: (dice: number): number => dice,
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
  // One HP more or less does not show in a value that is above every `maxHp`.
  mistakes: { 'gives another small amount': (p) => (p.reviveHp === 1 ? 3 : 1) },
});

/** The open points that arise only for an engine that does not claim `formulas`. */
export const unclaimed = new Chapter<PartyParameters>();

const ownFormulas = unclaimed.openPoint({
  id: 'open.formulas',
  question:
    'Where no formula binds, how are modifiers, initiative, hits, damage and healing worked out?',
  readings: { any: 'In any way that keeps the laws. The values are read from the answer.' },
});

/** Whether all of some formulas bind the engine. If not, what they give is the engine's to say. */
export function binds({ trace }: Play, ...formulas: (PartyClause | false)[]): boolean {
  const loose = formulas.find((one) => one && !trace.applies(one));
  if (loose) trace.choose(ownFormulas, loose.id);
  return !loose;
}

/** What `open.formulas` leaves of a modifier. The clauses that use one end with it. */
export const ANY_MODIFIER =
  'Under any formula, a score of 10 has a modifier of 0, 18 has a bonus and 4 a penalty, and a ' +
  'higher score never has a lower modifier.';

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
