import { Chapter } from '@rulewright/spec';
import type { PartyParameters } from '../messages/index.js';
import { type Action, type Effect, subjectOf } from '../state/action.js';
import type { Fighter } from '../state/encounter.js';
import { cellsIn, inCells } from '../state/grid.js';
import type { Play, Sum } from '../state/play.js';
import type { Conditions } from './acceptance.js';
import { type Formula, land } from './damage.js';
import { charge, type Cost, THE_ACTION } from './economy.js';
import {
  armor,
  attackBonus,
  binds,
  citeModifier,
  damage,
  dodgeBonus,
  fumble,
  gear,
  modifierOf,
  naturals,
  toHit,
  unarmed,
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
  readings: { refused: 'No, it is refused.', taken: 'Yes, with the dice of an unarmed hero.' },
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
  const roll = play.face(actor, 20);
  const { attackBonus: given } = actor.equipment ?? {};
  const bonus = given ? trace.decide(attackBonus, actor.equipment ?? {}) : 0;
  const modifier = modifierOf(play, actor, statOf(action));
  const total = roll + modifier + bonus;

  const hit = beatsArmor(play, action, { d20: roll, modifier, attackBonus: bonus }, target);
  const special = (roll === 20 && naturals) || (roll === 1 && fumble);
  if (roll === 20) hit.value ||= trace.decide(naturals).hits;
  if (roll === 1) hit.value &&= !trace.decide(fumble);
  hit.bound &&= binds(play, Boolean(given) && attackBonus, special);
  citeModifier(play, actor.sheet.stats[statOf(action)], subjectOf(action), 'isHit');
  if (given) trace.cite(attackBonus, subjectOf(action), 'isHit');
  if (special) trace.cite(special, subjectOf(action), 'isHit');

  const dealt = hit.value || !hit.bound ? damageOf(play, action, roll) : { value: 0, bound: true };
  land(play, action, target, { hit, damage: dealt }, { roll, total: hit.bound ? total : 'any' });
}

const statOf = ({ type }: Action): 'dex' | 'str' => (type === 'RANGED_ATTACK' ? 'dex' : 'str');

/** Whether a roll with its bonuses hits, by the target's AC alone. */
export function beatsArmor(
  play: Play,
  action: Action,
  terms: Sum['terms'],
  target: Fighter,
): Formula<boolean> {
  const { trace } = play;
  const subject = subjectOf(action);
  const total = Object.values(terms).reduce((sum, term) => sum + term);
  const ac = trace.decide(armor, target);
  const dodge = target.defending ? trace.decide(dodgeBonus) : 0;
  trace.cite(toHit, subject, 'isHit');
  if (wearsArmor(target)) trace.cite(armor, subject, 'isHit');
  if (target.defending && total >= ac) trace.cite(dodgeBonus, subject, 'isHit');
  const result = {
    value: trace.decide(toHit, total, ac + dodge),
    bound: binds(play, toHit, wearsArmor(target) && armor, target.defending && dodgeBonus),
  };
  play.sums.push({
    roller: action.actor,
    purpose: 'hit',
    terms,
    against: { AC: ac, dodge },
    result,
  });
  return result;
}

/** What an attack deals if it hits. */
function damageOf(play: Play, action: Action, roll: number): Formula<number> {
  const { trace } = play;
  const { actor } = action;
  const { equipment = {}, sheet } = actor;
  const subject = subjectOf(action);
  const weapon = trace.decide(gear, equipment, action.type === 'RANGED_ATTACK');
  const own = weapon.dice ?? sheet.damage;
  const geared = trace.features.has('equipment') && Boolean(weapon.dice ?? equipment.damageBonus);
  const { timesDice = 1, timesDamage = 1 } = roll === 20 ? trace.decide(naturals) : {};
  const dice = own ?? trace.decide(unarmed, actor);
  const rolled = play.roll(actor, dice);
  const modifier = modifierOf(play, actor, statOf(action));
  const { damageBonus } = weapon;

  if (!own) trace.cite(unarmed, subject, 'damage');
  trace.cite(damage, subject, 'damage');
  citeModifier(play, sheet.stats[statOf(action)], subject, 'damage');
  if (geared) trace.cite(gear, subject, 'damage');
  if (roll === 20) trace.cite(naturals, subject, 'damage');
  const result = {
    value: timesDamage * trace.decide(damage, timesDice * rolled, modifier + damageBonus),
    bound: binds(play, damage, !own && unarmed, geared && gear, roll === 20 && naturals),
  };
  const terms = { [dice]: rolled, modifier, damageBonus };
  play.sums.push({ roller: actor, purpose: 'damage', terms, result });
  return result;
}
