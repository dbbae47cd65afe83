import { Chapter } from '@rulewright/spec';
import type { PartyParameters } from '../messages/index.js';
import { type Action, type Effect, isAttack, isRanged, subjectOf } from '../state/action.js';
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
import { moments, type Strike } from './moments.js';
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
  const strike = { attacker: actor, target, roll };
  const geared = given ? trace.decide(attackBonus, actor.equipment ?? {}) : 0;
  const bonus = trace.adjust(moments.toHit, geared, strike, subjectOf(action), 'isHit');
  const critical = trace.adjust(
    moments.critical,
    roll === 20,
    strike,
    subjectOf(action),
    'isHit',
    'damage',
  );
  const modifier = modifierOf(play, actor, statOf(action));
  const total = roll + modifier + bonus;

  const hit = beatsArmor(play, action, { d20: roll, modifier, attackBonus: bonus }, target);
  const special = (critical && naturals) || (roll === 1 && fumble);
  if (critical) hit.value ||= trace.decide(naturals).hits;
  if (roll === 1) hit.value &&= !trace.decide(fumble);
  hit.bound &&= binds(play, Boolean(given) && attackBonus, special);
  citeModifier(play, actor.sheet.stats[statOf(action)], subjectOf(action), 'isHit');
  if (given) trace.cite(attackBonus, subjectOf(action), 'isHit');
  if (special) trace.cite(special, subjectOf(action), 'isHit');

  const dealt =
    hit.value || !hit.bound ? damageOf(play, action, strike, critical) : { value: 0, bound: true };
  const details = { roll, total: hit.bound ? total : ('any' as const) };
  const isHit = land(play, action, target, { hit, damage: dealt }, details);
  if (isAttack(action)) trace.reach(moments.afterAttack, { play, isHit, ...strike });
}

const statOf = (action: Action): 'dex' | 'str' => (isRanged(action) ? 'dex' : 'str');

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
function damageOf(play: Play, action: Action, strike: Strike, critical: boolean): Formula<number> {
  const { trace } = play;
  const { actor } = action;
  const { equipment = {}, sheet } = actor;
  const subject = subjectOf(action);
  const weapon = trace.decide(gear, equipment, isRanged(action));
  const own = weapon.dice ?? sheet.damage;
  const geared = trace.features.has('equipment') && Boolean(weapon.dice ?? equipment.damageBonus);
  const { timesDice = 1, timesDamage = 1 } = critical ? trace.decide(naturals) : {};
  const dice = own ?? trace.decide(unarmed, actor);
  const rolled = play.roll(actor, dice);
  const modifier = modifierOf(play, actor, statOf(action));
  const { damageBonus } = weapon;

  if (!own) trace.cite(unarmed, subject, 'damage');
  trace.cite(damage, subject, 'damage');
  citeModifier(play, sheet.stats[statOf(action)], subject, 'damage');
  if (geared) trace.cite(gear, subject, 'damage');
  if (critical) trace.cite(naturals, subject, 'damage');
  const usual = timesDamage * trace.decide(damage, timesDice * rolled, modifier + damageBonus);
  const adjusted = trace.adjust(moments.damage, usual, strike, subject, 'damage');
  const result = {
    value: adjusted === usual ? usual : Math.max(0, adjusted),
    bound: binds(play, damage, !own && unarmed, geared && gear, critical && naturals),
  };
  const terms = { [dice]: rolled, modifier, damageBonus };
  play.sums.push({ roller: actor, purpose: 'damage', terms, result });
  return result;
}
