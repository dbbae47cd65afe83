import { Chapter } from '@rulewright/spec';
import type { Ability, Item, PartyParameters, Range } from '../messages/index.js';
import { type Action, type Effect, subjectOf } from '../state/action.js';
import { type Fighter, isHero, stands } from '../state/encounter.js';
import { cellsIn, inCells } from '../state/grid.js';
import type { Play } from '../state/play.js';
import type { Conditions } from './acceptance.js';
import { beatsArmor } from './attacks.js';
import { land } from './damage.js';
import { charge, type Cost, THE_ACTION, THE_BONUS_ACTION } from './economy.js';
import { binds, effects, modifierOf, ownHealing } from './formulas.js';
import { type Details, record } from './log.js';
import { revive } from './rescue.js';
import { abilityOf, itemOf, useCharge, useUp } from './stock.js';
import { foeOf, requireRange, targetOf } from './targets.js';

export const chapter = new Chapter<PartyParameters>();

const costOf = ({ metadata }: Item | Ability): Cost =>
  metadata?.bonusAction === true ? THE_BONUS_ACTION : THE_ACTION;

const supports = ({ effect }: Item): boolean => effect === 'HEAL' || effect === 'REVIVE';

const rangeOf = (item: Item, p: PartyParameters): Range =>
  supports(item) ? p.supportRange : p.throwRange;

/** On a grid, Close has to grow by a whole cell before it reaches any other. */
const widerClose = (p: PartyParameters): PartyParameters => ({
  ...p,
  closeRange: p.closeRange + 1,
});

export const itemCost = chapter.clause({
  id: 'item.spends-action',
  title: 'An item spends the Action',
  needs: ['items'],
  text: () => 'USE_ITEM spends the Action, unless the item is marked as a bonus action.',
  rule: (item: Item): Cost => costOf(item),
});

export const itemRange = chapter.clause({
  id: 'item.range',
  title: 'The reach of an item',
  origin: 'ruling',
  needs: ['items'],
  text: (p) =>
    `A thrown item reaches \`throwRange\` (${p.throwRange}), and a healing or ` +
    `revive item \`supportRange\` (${p.supportRange}).`,
  rule: (item: Item, p: PartyParameters): number => cellsIn(rangeOf(item, p), p),
  mistakes: {
    'reads closeRange too high': (item, p) => cellsIn(rangeOf(item, p), widerClose(p)),
  },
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
  title: 'The right item for the patient',
  origin: 'ruling',
  needs: ['items', 'rulings'],
  text: () => 'A healing item is refused for a knocked hero, and a revive item for a standing one.',
  rule: ({ effect }: Item, hero: Fighter): boolean => effect === (stands(hero) ? 'HEAL' : 'REVIVE'),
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
  mistakes: { 'reads closeRange too high': ({ range }, p) => cellsIn(range, widerClose(p)) },
});

export const fullHealth = chapter.openPoint({
  id: 'open.full-health',
  needs: ['items'],
  question: 'Can a healing item be used on a hero at full HP?',
  readings: { refused: 'No, it is refused.', taken: 'Yes. It is used up, to no effect.' },
});

/** What an item rolls if its row names no dice. */
const PLAIN_DICE = '1d4';

export function tryItem(play: Play, attempt: Conditions, action: Action): Effect | undefined {
  const item = itemOf(play, attempt, action);
  if (!item) return undefined;
  const pay = charge(play, attempt, action, itemCost, play.trace.decide(itemCost, item));
  const effect = (supports(item) ? trySupport : tryThrow)(play, attempt, action, item);
  return () => {
    pay();
    useUp(play, action.actor, item);
    effect?.();
  };
}

function trySupport(
  play: Play,
  attempt: Conditions,
  action: Action,
  item: Item,
): Effect | undefined {
  const { trace } = play;
  const { actor } = action;
  // With no target, an engine may well take the hero to mean itself.
  if (action.targetId === undefined) trace.giveUp();
  const target = targetOf(play, attempt, action);
  if (!target) return undefined;
  if (!isHero(target)) trace.giveUp();
  const healing = item.effect === 'HEAL';
  attempt.allow(healing ? heals : revives);
  attempt.require(rightPatient, item, target);
  const reach = trace.decide(itemRange, item);
  requireRange(play, attempt, [actor.position, target.position], itemRange, reach);
  if (healing && target.hp === target.sheet.maxHp) play.openPoints.push(fullHealth);

  return () => {
    const { amount } = trace.decide(effects, play.roll(actor, item.dice ?? PLAIN_DICE));
    if (healing) {
      trace.cite(heals, target.id, 'hp');
      const gain = trace.free(ownHealing, amount, target, action, binds(play, effects) && effects);
      target.hp = trace.decide(heals, target, gain);
    } else if (trace.decide(revives, target)) revive(play, action, target, effects, amount);
    record(play, action, { target, itemId: item.id });
  };
}

function tryThrow(play: Play, attempt: Conditions, action: Action, item: Item): Effect | undefined {
  const { trace } = play;
  const { id: itemId, effect, dice: damage = PLAIN_DICE } = item;
  const target = effect === 'DAMAGE' ? foeOf(play, attempt, action) : undefined;
  if (effect === 'DAMAGE' && !target) return undefined;
  const cell = target?.position ?? action.targetCell ?? trace.giveUp();
  const reach = trace.decide(itemRange, item);
  requireRange(play, attempt, [action.actor.position, cell], itemRange, reach);
  return () =>
    target
      ? hurt(play, action, target, { damage, primaryStat: 'dex' }, { itemId })
      : record(play, action, { itemId });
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
    useCharge(play, actor, ability);
    if (target && damage) hurt(play, action, target, { ...ability, damage }, { abilityId });
    else record(play, action, { abilityId });
  };
}

function hurt(
  play: Play,
  action: Action,
  target: Fighter,
  { damage, primaryStat, save }: Pick<Ability, 'primaryStat' | 'save'> & { damage: string },
  details: Details,
): void {
  const { trace } = play;
  const { actor } = action;
  const { amount, rollsToHit } = trace.decide(effects, play.roll(actor, damage));
  const total = play.face(actor, 20) + modifierOf(play, actor, primaryStat);
  const isHit = !rollsToHit || beatsArmor(play, subjectOf(action), total, target);
  trace.cite(effects, subjectOf(action), 'isHit', 'damage');
  const [bound, saves] = [binds(play, effects), save !== undefined];
  land(play, action, target, { isHit, damage: isHit ? amount : 0, bound, save: saves }, details);
}
