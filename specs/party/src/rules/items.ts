import { Chapter } from '@rulewright/spec';
import type { Ability, Item, PartyParameters } from '../messages/index.js';
import { type Action, type Effect, subjectOf } from '../state/action.js';
import { type Fighter, isHero, stands } from '../state/encounter.js';
import { cellsIn, inCells } from '../state/grid.js';
import type { Play } from '../state/play.js';
import type { Conditions } from './acceptance.js';
import { beatsArmor } from './attacks.js';
import { land } from './damage.js';
import { charge, type Cost, THE_ACTION, THE_BONUS_ACTION } from './economy.js';
import { binds, effects, effectsToHit, healing, modifierOf } from './formulas.js';
import { requireItemRange } from './item-ranges.js';
import { type Details, record } from './log.js';
import { leaveIfCovered, ownHealing, revive } from './rescue.js';
import { abilityOf, itemOf, spends, useCharge, useUp } from './stock.js';
import { foeOf, requireRange, targetOf } from './targets.js';

export const chapter = new Chapter<PartyParameters>();

const costOf = ({ metadata }: Item | Ability): Cost =>
  metadata?.bonusAction === true ? THE_BONUS_ACTION : THE_ACTION;

const supports = ({ effect }: Item): boolean => effect === 'HEAL' || effect === 'REVIVE';

export const itemCost = chapter.clause({
  id: 'item.spends-action',
  title: 'An item spends the Action',
  needs: ['items'],
  text: () => 'USE_ITEM spends the Action, unless the item is marked as a bonus action.',
  rule: (item: Item): Cost => costOf(item),
});

export const heals = chapter.clause({
  id: 'item.heals',
  title: 'Healing',
  needs: ['items'],
  text: () => 'A healing item restores HP to its target, up to `maxHp`.',
  rule: ({ hp, sheet }: Fighter, gain: number): number => Math.min(sheet.maxHp, hp + gain),
  mistakes: { 'exceeds `maxHp`': ({ hp }, gain) => hp + gain },
});

export const revives = chapter.clause({
  id: 'item.revives',
  title: 'Reviving with an item',
  needs: ['items', 'knockout'],
  text: () => 'A revive item revives a knocked hero, stable or not.',
  rule: (_hero: Fighter): boolean => true,
  mistakes: { 'does nothing for a stable hero': ({ health }) => health !== 'stable' },
});

export const rightPatient = chapter.clause({
  id: 'item.patient',
  title: 'A potion does not raise the fallen',
  origin: 'ruling',
  needs: ['items', 'knockout', 'rulings'],
  text: () => 'A healing item is refused for a knocked hero.',
  rule: (hero: Fighter): boolean => stands(hero),
});

export const revivePatient = chapter.clause({
  id: 'item.revive-patient',
  title: 'A revive item is for the fallen',
  origin: 'ruling',
  needs: ['items', 'knockout', 'rulings'],
  text: () => 'A revive item is refused for a standing hero.',
  rule: (hero: Fighter): boolean => !stands(hero),
});

export const abilityCost = chapter.clause({
  id: 'ability.spends-action',
  title: 'An ability spends the Action',
  needs: ['abilities'],
  text: () => 'USE_ABILITY spends the Action, unless the ability is marked as a bonus action.',
  rule: (ability: Ability): Cost => costOf(ability),
});

export const abilityRange = chapter.clause({
  id: 'ability.range',
  title: 'The reach of an ability',
  needs: ['abilities'],
  text: (p) =>
    `An ability with damage reaches its own range: Close is ${inCells(p.closeRange)}, Near ` +
    `${p.nearRange} and Far ${p.farRange}.`,
  rule: ({ range }: Ability, p: PartyParameters): number => cellsIn(range, p),
  // On a grid, Close has to grow by a whole cell before it reaches any other.
  mistakes: {
    'reads closeRange too high': ({ range }, p) =>
      cellsIn(range, { ...p, closeRange: p.closeRange + 1 }),
  },
});

export const fullHealth = chapter.openPoint({
  id: 'open.full-health',
  needs: ['items'],
  question: 'Can a healing item be used on a hero at full HP?',
  readings: { refused: 'No, it is refused.', taken: 'Yes. It is used up, to no effect.' },
});

/** What an item rolls if its row names no dice. */
const PLAIN_DICE = '1d4';

/** Carries out the use of an item, and returns whether it had its effect or missed. */
type Use = () => boolean;

export function tryItem(play: Play, attempt: Conditions, action: Action): Effect | undefined {
  const item = itemOf(play, attempt, action);
  if (!item) return undefined;
  const pay = charge(play, attempt, action, itemCost, play.trace.decide(itemCost, item));
  const use = (supports(item) ? trySupport : tryThrow)(play, attempt, action, item);
  return () => {
    pay();
    if (use?.() || spends(play, action.actor, item)) useUp(play, action.actor, item);
  };
}

function trySupport(play: Play, attempt: Conditions, action: Action, item: Item): Use | undefined {
  const { trace } = play;
  const { actor } = action;
  // With no target, an engine may well take the hero to mean itself.
  if (action.targetId === undefined) trace.giveUp();
  const target = targetOf(play, attempt, action);
  if (!target) return undefined;
  if (!isHero(target)) trace.giveUp();
  const cures = item.effect === 'HEAL';
  attempt.allow(cures ? heals : revives);
  attempt.require(cures ? rightPatient : revivePatient, target);
  requireItemRange(play, attempt, item, [actor.position, target.position]);
  if (cures && target.hp === target.sheet.maxHp) play.openPoints.push(fullHealth);
  if (!cures && attempt.passes) leaveIfCovered(play, target);

  return () => {
    const { dice = PLAIN_DICE } = item;
    const rolled = play.roll(actor, dice);
    const amount = trace.decide(healing, rolled);
    const result = { value: amount, bound: trace.applies(healing) };
    play.sums.push({ roller: actor, purpose: 'healing', terms: { [dice]: rolled }, result });
    if (cures) {
      for (const { id } of new Set([actor, target])) trace.cite(heals, id, 'hp');
      const gain = trace.free(ownHealing, amount, target, action, binds(play, healing) && healing);
      target.hp = trace.decide(heals, target, gain);
    } else if (trace.decide(revives, target)) revive(play, action, target, healing, amount);
    record(play, action, { target, itemId: item.id });
    return true;
  };
}

function tryThrow(play: Play, attempt: Conditions, action: Action, item: Item): Use | undefined {
  const { id: itemId, effect, dice: damage = PLAIN_DICE } = item;
  const target = effect === 'DAMAGE' ? foeOf(play, attempt, action) : undefined;
  if (effect === 'DAMAGE' && !target) return undefined;
  const cell = target?.position ?? action.targetCell ?? play.trace.giveUp();
  requireItemRange(play, attempt, item, [action.actor.position, cell]);
  if (target) return () => hurt(play, action, target, { damage, primaryStat: 'dex' }, { itemId });
  return () => {
    record(play, action, { itemId });
    return true;
  };
}

export function tryAbility(play: Play, attempt: Conditions, action: Action): Effect | undefined {
  const { trace } = play;
  const { actor, abilityId } = action;
  const ability = abilityOf(play, attempt, action);
  if (!ability) return undefined;
  const pay = charge(play, attempt, action, abilityCost, trace.decide(abilityCost, ability));
  const { damage } = ability;
  const target = damage === undefined ? undefined : foeOf(play, attempt, action);
  if (target) {
    const reach = trace.decide(abilityRange, ability);
    requireRange(play, attempt, [actor.position, target.position], abilityRange, reach);
  }
  return () => {
    pay();
    let hit = true;
    if (target && damage) hit = hurt(play, action, target, { ...ability, damage }, { abilityId });
    else record(play, action, { abilityId });
    if (hit || spends(play, actor, ability)) useCharge(play, actor, ability);
  };
}

/** Deals the blow of an item or an ability, and returns whether it hit. */
function hurt(
  play: Play,
  action: Action,
  target: Fighter,
  { damage, primaryStat, save }: Pick<Ability, 'primaryStat' | 'save'> & { damage: string },
  details: Details,
): boolean {
  const { trace } = play;
  const { actor, type } = action;
  const { rolls } = trace.decide(effectsToHit, type === 'USE_ITEM' ? 'item' : 'ability');
  const terms = { d20: play.face(actor, 20), modifier: modifierOf(play, actor, primaryStat) };
  const hit = rolls ? beatsArmor(play, action, terms, target) : { value: true, bound: true };
  hit.bound &&= binds(play, effectsToHit);
  const rolled = play.roll(actor, damage);
  const value = trace.decide(effects, rolled);
  trace.cite(effectsToHit, subjectOf(action), 'isHit');
  trace.cite(effects, subjectOf(action), 'damage');
  const dealt = { value, bound: binds(play, effects) };
  play.sums.push({ roller: actor, purpose: 'damage', terms: { [damage]: rolled }, result: dealt });
  return land(play, action, target, { hit, damage: dealt, save: save !== undefined }, details);
}
