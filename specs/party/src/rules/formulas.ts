import { Chapter, taking } from '@rulewright/spec';
import type { Fighter } from '../state/encounter.js';
import type { Play } from '../state/play.js';
import type { PartyClause } from '../shapes.js';
import type { PartyParameters, Stats } from '../messages/index.js';

export const chapter = new Chapter<PartyParameters>({ needs: ['formulas'] });
const origin = 'ruling';

export const modifiers = chapter.clause({
  id: 'formula.modifier',
  origin,
  text: () => 'A modifier is (score − 10) / 2, rounded down and kept within −4 to 4.',
  rule: (score: number): number => Math.max(-4, Math.min(4, Math.floor((score - 10) / 2))),
});

export const initiativeFormula = chapter.clause({
  id: 'formula.initiative',
  origin,
  text: () => "Initiative is the entity's own d20 plus its DEX modifier.",
});

export const toHit = chapter.clause({
  id: 'formula.to-hit',
  origin,
  needs: ['attacks'],
  text: () =>
    "An attack hits if the attacker's d20 plus a modifier reaches the target's AC. The modifier " +
    'is DEX for a ranged attack, and STR otherwise.',
  rule: (total: number, ac: number): boolean => total >= ac,
});

export const damageFormula = chapter.clause({
  id: 'formula.damage',
  origin,
  needs: ['attacks'],
  text: () =>
    "Damage is the dice plus the attack's modifier, and at least 1. Without a weapon, a hero " +
    'rolls 1d6 and a mob 1d4.',
  rule: (dice: number, bonus: number): number => Math.max(1, dice + bonus),
});

const NATURALS: Record<PartyParameters['naturals'], string> = {
  'double-total': 'a 20 always hits and doubles the damage, and a 1 is an ordinary roll',
  'double-dice': 'a 20 always hits and doubles the dice, and a 1 always misses',
  ordinary: 'a 20 and a 1 are ordinary rolls',
};

export const naturals = chapter.clause({
  id: 'formula.naturals',
  origin,
  needs: ['attacks'],
  text: (p) => `With \`naturals\` at \`${p.naturals}\`, ${NATURALS[p.naturals]}.`,
});

export const gear = chapter.clause({
  id: 'formula.gear',
  origin,
  needs: ['attacks', 'equipment'],
  text: () =>
    "An attack rolls its own weapon's dice, and adds `attackBonus` to the d20 and `damageBonus` " +
    'to the damage.',
});

export const armor = chapter.clause({
  id: 'formula.armor',
  origin,
  needs: ['equipment'],
  text: () => "A hero's AC is `acBase`, or else the character's own, plus `acBonus` once.",
});

export const dodgeBonus = chapter.clause({
  id: 'formula.dodge',
  origin,
  needs: ['ai'],
  text: (p) => `Defending adds \`dodgeBonus\` (${p.dodgeBonus}) to AC against every attack.`,
});

export const effects = chapter.clause({
  id: 'formula.effects',
  origin,
  needs: [['items', 'abilities']],
  text: (p) =>
    'Items and abilities give or take exactly their dice, and roll to hit only under ' +
    `\`effectsRollToHit\` (${p.effectsRollToHit}). An ability with a save deals anything up to its dice.`,
});

/** Whether a 20 with the best modifier passes the check of STABILIZE. */
export const canStabilize = (p: PartyParameters): boolean =>
  p.stabilizeDc <= 20 + modifiers.rule(20);

export const checkFormula = chapter.clause({
  id: 'formula.check',
  when: canStabilize,
  origin,
  needs: ['knockout'],
  text: () => 'A check succeeds on a total equal to its difficulty.',
});

export const reviveHp = chapter.clause({
  id: 'formula.revive-hp',
  origin,
  needs: ['knockout'],
  text: (p) => `REVIVE gives \`reviveHp\` (${p.reviveHp}), up to \`maxHp\`.`,
});

/** The open points that arise only for an engine that does not claim `formulas`. */
export const unclaimed = new Chapter<PartyParameters>();

const ownFormulas = unclaimed.openPoint({
  id: 'open.formulas',
  question: 'Without `formulas`, how are initiative, hits, damage and healing worked out?',
  readings: { any: 'In any way. The values are read from the answer.' },
});

/** Whether a formula gives the value. If not, it is the engine's to give. */
export function byFormula(play: Play, formula: PartyClause): boolean {
  if (play.applies(formula)) return true;
  play.step.observe(taking(ownFormulas, 'any'));
  return !play.outcome;
}

export function modifierOf(play: Play, fighter: Fighter, stat: keyof Stats): number {
  return play.step.decide(modifiers, fighter.sheet.stats[stat]);
}

/** Cites the modifier's formula where other likely formulas would give another value. */
export function citeModifier(play: Play, score: number, subject: string, field: string): void {
  if (score > 19 || score < 2 || score % 2 === 1) play.step.cite(modifiers, subject, field);
}

export function wearsArmor({ sheet: { equipment } }: Fighter): boolean {
  return equipment?.acBase !== undefined || Boolean(equipment?.acBonus);
}

/** AC with gear, and without any bonus for defending. */
export function armorClass({ sheet: { ac, equipment } }: Fighter): number {
  return (equipment?.acBase ?? ac) + (equipment?.acBonus ?? 0);
}
