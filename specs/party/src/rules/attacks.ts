import { Chapter } from '@rulewright/spec';
import type { PartyParameters } from '../messages/index.js';
import { type Action, type Effect, subjectOf } from '../state/action.js';
import { type Fighter, isHero } from '../state/encounter.js';
import { cellsIn, inCells } from '../state/grid.js';
import type { Play } from '../state/play.js';
import type { Conditions } from './acceptance.js';
import { land } from './damage.js';
import { charge, type Cost, THE_ACTION } from './economy.js';
import {
  armor,
  binds,
  citeModifier,
  damage,
  dodgeBonus,
  gear,
  modifierOf,
  naturals,
  toHit,
  UNARMED,
  wearsArmor,
} from './formulas.js';
import { foeOf, requireRange } from './targets.js';

export const chapter = new Chapter<PartyParameters>({ needs: ['attacks'] });

export const attackCost = chapter.clause({
  id: 'attack.spends-action',
  title: 'An attack spends the Action',
  text: () => 'A melee or ranged attack spends the Action, hit or miss, and nothing else.',
  rule: (): Cost => THE_ACTION,
});

export const meleeRange = chapter.clause({
  id: 'attack.melee-range',
  title: 'The reach of melee',
  text: (p) =>
    `MELEE_ATTACK reaches Close: ${inCells(p.closeRange)}, ${p.closeRange < Math.SQRT2 ? 'and so no diagonal' : 'diagonals included'}.`,
  rule: (p: PartyParameters): number => p.closeRange,
  mistakes: { 'is too high': (p) => p.closeRange + 1 },
});

export const rangedRange = chapter.clause({
  id: 'attack.ranged-range',
  title: 'The reach of a shot',
  needs: ['ranged'],
  text: (p) =>
    `RANGED_ATTACK reaches \`rangedRange\` (${p.rangedRange}, ${inCells(cellsIn(p.rangedRange, p))}). Nothing blocks it.`,
  rule: (p: PartyParameters): number => cellsIn(p.rangedRange, p),
});

export const unarmedShot = chapter.openPoint({
  id: 'open.unarmed-shot',
  needs: ['ranged'],
  question: 'Can a hero without a ranged weapon make a ranged attack?',
  readings: { refused: 'No, it is refused.', taken: `Yes, with ${UNARMED.hero}.` },
});

export function tryAttack(play: Play, attempt: Conditions, action: Action): Effect | undefined {
  const { trace } = play;
  const { actor, type } = action;
  const pay = charge(play, attempt, action, attackCost, trace.decide(attackCost));
  const target = foeOf(play, attempt, action);
  if (!target) return undefined;
  const range = type === 'MELEE_ATTACK' ? meleeRange : rangedRange;
  requireRange(play, attempt, [actor.position, target.position], range, trace.decide(range));
  if (type === 'RANGED_ATTACK' && !actor.equipment?.rangedWeapon) play.openPoints.push(unarmedShot);
  return () => {
    pay();
    attack(play, action, target);
  };
}

/** Resolves a melee or ranged attack, whoever chose it. */
export function attack(play: Play, action: Action, target: Fighter): void {
  const { trace } = play;
  const { actor } = action;
  const { equipment = {}, sheet } = actor;
  const subject = subjectOf(action);
  const ranged = action.type === 'RANGED_ATTACK';
  const stat = ranged ? 'dex' : 'str';
  const modifier = modifierOf(play, actor, stat);
  const weapon = trace.decide(gear, equipment, ranged);

  const roll = play.face(actor, 20);
  const natural = trace.decide(naturals, roll);
  const total = roll + modifier + weapon.attackBonus;
  const isHit = natural.hits ?? beatsArmor(play, subject, total, target);
  citeModifier(play, sheet.stats[stat], subject, 'isHit');
  if (weapon.attackBonus) trace.cite(gear, subject, 'isHit');
  if (roll === 20 || roll === 1) trace.cite(naturals, subject, 'isHit');

  let dealt = 0;
  if (isHit) {
    const dice = weapon.dice ?? sheet.damage ?? (isHero(actor) ? UNARMED.hero : UNARMED.mob);
    const rolled = natural.timesDice * play.roll(actor, dice);
    dealt = natural.timesDamage * trace.decide(damage, rolled, modifier + weapon.damageBonus);
    trace.cite(damage, subject, 'damage');
    citeModifier(play, sheet.stats[stat], subject, 'damage');
    const otherDice = weapon.dice && weapon.dice !== UNARMED.hero;
    if (equipment.meleeWeapon ?? equipment.damageBonus ?? otherDice) {
      trace.cite(gear, subject, 'damage');
    }
    if (roll === 20) trace.cite(naturals, subject, 'damage');
  }
  const blow = { isHit, damage: dealt, bound: binds(play, toHit), ...action.metadata };
  land(play, action, target, blow, { roll, total });
}

export function beatsArmor(play: Play, subject: string, total: number, target: Fighter): boolean {
  const { trace } = play;
  const ac = trace.decide(armor, target);
  trace.cite(toHit, subject, 'isHit');
  if (wearsArmor(target)) trace.cite(armor, subject, 'isHit');
  if (target.defending && total >= ac) trace.cite(dodgeBonus, subject, 'isHit');
  return trace.decide(toHit, total, ac + (target.defending ? trace.decide(dodgeBonus) : 0));
}
