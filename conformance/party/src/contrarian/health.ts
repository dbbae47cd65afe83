import type { CombatEntity } from '@rulewright/spec-party/messages';
import { isHero, isKnocked, stands, type Encounter, type Entry } from './encounter.js';
import { modifier, type Blow } from './formulas.js';

export function settle(game: Encounter): void {
  const standing = game.entities.filter(stands);
  if (!standing.some((one) => one.team === 'ENEMY')) game.result ??= 'VICTORY';
  if (!standing.some(isHero)) game.result ??= 'DEFEAT';
}

function fall(game: Encounter, one: CombatEntity): void {
  const slot = game.queue.indexOf(one);
  game.queue.splice(slot, 1);
  if (slot <= game.index) game.index--;
  const bleeds = isHero(one) || (one.team === 'ALLY' && game.own('fall.ally'));
  one.statuses = [bleeds ? 'KNOCKED' : 'DISABLED'];
  if (bleeds) {
    one.conditionState.knocked = true;
    one.conditionState.bleedoutRoundsLeft = Math.max(1, 1 + modifier(game, one.stats.con));
    if (game.acted.has(one)) game.bled.add(one);
  }
  settle(game);
}

/** Applies a blow, and returns what the log says of it. */
export function hurt(game: Encounter, target: CombatEntity, blow: Blow): Entry {
  const taken = Math.min(target.hp, blow.damage);
  target.hp -= taken;
  const falls = target.hp === 0 && stands(target);
  if (falls) fall(game, target);
  const damage = game.take.loggedDamage === 'raw' ? blow.damage : taken;
  return {
    ...blow,
    targetId: target.id,
    damage: blow.isHit || game.take.missDamage === 'zero' ? damage : undefined,
    statusApplied: falls ? target.statuses[0] : undefined,
  };
}

function rejoin(game: Encounter, hero: CombatEntity): void {
  const { queue, order, index } = game;
  const later = queue.findIndex((one) => order.indexOf(one) > order.indexOf(hero));
  const again = game.own('queue.once-a-round');
  const reading = again ? 'last' : game.take.revivedSlot;
  let slot = {
    'by-initiative': later < 0 ? queue.length : later,
    next: index + 1,
    first: 0,
    last: queue.length,
    'last-and-waits': queue.length,
  }[reading];
  if (again) game.acted.delete(hero);
  else if (reading === 'last-and-waits') game.acted.add(hero);
  else if (game.acted.has(hero)) slot = Math.min(slot, index);
  queue.splice(slot, 0, hero);
  if (slot <= index) game.index++;
}

function endKnockout(hero: CombatEntity, status: 'ACTIVE' | 'DISABLED'): void {
  hero.statuses = [status];
  delete hero.conditionState.knocked;
  delete hero.conditionState.stabilized;
  delete hero.conditionState.bleedoutRoundsLeft;
}

/** Gives HP, which brings a knocked hero back. */
export function restore(game: Encounter, hero: CombatEntity, amount: number): void {
  hero.hp = Math.min(hero.maxHp, hero.hp + amount);
  if (!isKnocked(hero)) return;
  endKnockout(hero, 'ACTIVE');
  rejoin(game, hero);
}

export function bleed(game: Encounter, hero: CombatEntity): void {
  const left = hero.conditionState.bleedoutRoundsLeft;
  if (!left || game.bled.has(hero)) return;
  game.bled.add(hero);
  hero.conditionState.bleedoutRoundsLeft = left - 1;
  if (left === 1 && game.take.bledOut === 'disabled') endKnockout(hero, 'DISABLED');
}
