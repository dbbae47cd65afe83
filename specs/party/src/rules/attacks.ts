import { Chapter } from '@rulewright/spec';
import type { Attempt } from './attempt.js';
import type { Fighter } from '../state/encounter.js';
import { cellsIn, inCells } from '../state/grid.js';
import type { Play } from '../state/play.js';
import type { CombatAction, PartyParameters } from '../messages/index.js';
import { type Blow, land } from './damage.js';
import { cost } from './economy.js';
import * as formula from './formulas.js';
import { type Deed, subjectOf } from './log.js';
import { foeOf, requireRange } from './targets.js';

export const chapter = new Chapter<PartyParameters>({ needs: ['attacks'] });

const attackCost = chapter.clause({
  id: 'attack.spends-action',
  text: () => 'A melee or ranged attack spends the Action, hit or miss, and nothing else.',
});

export const meleeRange = chapter.clause({
  id: 'attack.melee-range',
  text: (p) =>
    `MELEE_ATTACK reaches Close: ${inCells(p.closeRange)}, ${p.closeRange < Math.SQRT2 ? 'and so no diagonal' : 'diagonals included'}.`,
});

const rangedRange = chapter.clause({
  id: 'attack.ranged-range',
  needs: ['ranged'],
  text: (p) =>
    `RANGED_ATTACK reaches \`rangedRange\` (${p.rangedRange}, ${inCells(cellsIn(p.rangedRange, p))}). Nothing blocks it.`,
});

const unarmedShot = chapter.openPoint({
  id: 'open.unarmed-shot',
  needs: ['ranged'],
  question: 'Can a hero without a ranged weapon make a ranged attack?',
  readings: { refused: 'No, it is refused.', taken: 'Yes, with 1d6.' },
});

export function tryAttack(
  play: Play,
  attempt: Attempt,
  actor: Fighter,
  { type, targetId }: CombatAction,
): ((deed: Deed) => void) | undefined {
  const pay = cost(play, attempt, actor, attackCost);
  const target = foeOf(play, attempt, actor, targetId);
  if (!target) return undefined;
  const line: Parameters<typeof requireRange>[2] = [actor.position, target.position];
  if (type === 'MELEE_ATTACK') requireRange(play, attempt, line, 'Close', meleeRange);
  else {
    requireRange(play, attempt, line, play.rules.rangedRange, rangedRange);
    if (!actor.sheet.equipment?.rangedWeapon) attempt.leave(unarmedShot);
  }
  return (deed) => {
    pay();
    attack(play, deed, target);
  };
}

/** Resolves a melee or ranged attack, whoever chose it. */
export function attack(play: Play, deed: Deed, target: Fighter): void {
  const blow = rollAttack(play, deed, target);
  land(play, deed, target, formula.byFormula(play, formula.toHit) ? blow : undefined, {
    roll: play.face(deed.actor, 20),
    total: blow.total,
  });
}

function rollAttack(play: Play, deed: Deed, target: Fighter): Blow & { total: number } {
  const { step, rules } = play;
  const { actor } = deed;
  const subject = subjectOf(deed);
  const { equipment = {}, stats, damage: natural } = actor.sheet;
  const ranged = deed.type === 'RANGED_ATTACK';
  const stat = ranged ? 'dex' : 'str';
  const modifier = formula.modifierOf(play, actor, stat);
  const weapon = ranged ? equipment.rangedWeapon : equipment.meleeWeapon;

  const face = play.face(actor, 20);
  const total = face + modifier + (equipment.attackBonus ?? 0);
  const critical = face === 20 && rules.naturals !== 'ordinary';
  const fumble = face === 1 && rules.naturals === 'double-dice';
  const isHit = critical || (!fumble && beatsArmor(play, subject, total, target));
  formula.citeModifier(play, stats[stat], subject, 'isHit');
  if (equipment.attackBonus) step.cite(formula.gear, subject, 'isHit');
  if (face === 20 || face === 1) step.cite(formula.naturals, subject, 'isHit');
  if (!isHit) return { isHit, damage: 0, total };

  const dice = play.roll(
    actor,
    weapon?.damage ?? natural ?? (actor.team === 'PLAYER' ? '1d6' : '1d4'),
  );
  const bonus = modifier + (equipment.damageBonus ?? 0);
  const sum = (a: number, b: number): number => step.decide(formula.damageFormula, a, b);
  step.cite(formula.damageFormula, subject, 'damage');
  formula.citeModifier(play, stats[stat], subject, 'damage');
  const geared =
    equipment.meleeWeapon ?? equipment.damageBonus ?? (weapon && weapon.damage !== '1d6');
  if (geared) step.cite(formula.gear, subject, 'damage');
  if (face === 20) step.cite(formula.naturals, subject, 'damage');
  if (!critical) return { isHit, damage: sum(dice, bonus), total };
  const doubled = rules.naturals === 'double-total' ? 2 * sum(dice, bonus) : sum(2 * dice, bonus);
  return { isHit, damage: doubled, total };
}

export function beatsArmor(play: Play, subject: string, total: number, target: Fighter): boolean {
  const { step, rules } = play;
  const ac = formula.armorClass(target);
  step.cite(formula.toHit, subject, 'isHit');
  if (formula.wearsArmor(target)) step.cite(formula.armor, subject, 'isHit');
  if (target.defending && total >= ac) step.cite(formula.dodgeBonus, subject, 'isHit');
  return step.decide(formula.toHit, total, ac + (target.defending ? rules.dodgeBonus : 0));
}
