import { Chapter } from '@rulewright/spec';
import type { Declared, Item, LoadedAbility, PartyParameters, Store } from '../messages/index.js';
import type { PartyClause } from '../shapes.js';
import type { Action } from '../state/action.js';
import type { Fighter } from '../state/encounter.js';
import type { Play } from '../state/play.js';
import type { Conditions } from './acceptance.js';
import { rollsToHit } from './formulas.js';

export const chapter = new Chapter<PartyParameters>();

const canMiss =
  (kind: 'item' | 'ability'): PartyClause['claimed'] =>
  (declared, { parameters }) =>
    rollsToHit(kind, { ...parameters, ...(declared as Declared) });

export const itemsLoaded = chapter.clause({
  id: 'item.loaded',
  title: 'Heroes bring their own items',
  needs: ['items'],
  text: () => "A hero's consumables are its own rows of the inventory, and it can use no others.",
  rule: ({ inventory = [] }: Store, heroId: string): Item[] =>
    inventory.filter(({ characterId }) => characterId === heroId),
  mistakes: { "loads everyone's rows": ({ inventory = [] }) => inventory },
});

export const itemQuantity = chapter.clause({
  id: 'item.quantity',
  title: 'Items run out',
  needs: ['items'],
  text: () => "Each successful use lowers an item's quantity by 1. At 0 it is refused.",
  rule: ({ quantity }: Item): { usable: boolean; left: number } => ({
    usable: quantity > 0,
    left: quantity - 1,
  }),
});

export const itemMissed = chapter.clause({
  id: 'item.missed',
  title: 'An item that misses is gone',
  origin: 'ruling',
  needs: ['items', 'rulings'],
  claimed: canMiss('item'),
  text: () => 'Where items roll to hit, one that misses is used up too.',
  rule: (): boolean => true,
});

export const itemStored = chapter.clause({
  id: 'item.stored',
  title: 'The store knows what was used',
  needs: ['items'],
  text: () => "The stored inventory has each item's new quantity as soon as it is used.",
  rule: (_atTheStart: number, now: number): number => now,
  mistakes: { 'keeps the old quantity': (atTheStart) => atTheStart },
});

export const abilitiesLoaded = chapter.clause({
  id: 'ability.loaded',
  title: 'Heroes bring their own abilities',
  needs: ['abilities'],
  text: () =>
    'A hero has the abilities that the store gives its character, with their fields and its own ' +
    'remaining charges, and can use no others.',
  rule: ({ abilities = [], characterAbilities = [] }: Store, heroId: string): LoadedAbility[] =>
    characterAbilities
      .filter(({ characterId }) => characterId === heroId)
      .flatMap(({ abilityId, chargesRemaining }) =>
        abilities.filter(({ id }) => id === abilityId).map((one) => ({ ...one, chargesRemaining })),
      ),
});

export const charges = chapter.clause({
  id: 'ability.charges',
  title: 'Charges run out',
  needs: ['abilities'],
  text: () =>
    'Each successful use of an ability with charges takes one. At 0 it is refused. One without ' +
    'charges has no limit.',
  rule: ({ chargesRemaining }: LoadedAbility): { usable: boolean; left: number | undefined } => ({
    usable: chargesRemaining !== 0,
    left: chargesRemaining === undefined ? undefined : chargesRemaining - 1,
  }),
});

export const abilityMissed = chapter.clause({
  id: 'ability.missed',
  title: 'A miss takes a charge',
  origin: 'ruling',
  needs: ['abilities', 'rulings'],
  claimed: canMiss('ability'),
  text: () => 'Where abilities roll to hit, a miss takes a charge too.',
  rule: (): boolean => true,
});

export const chargesStored = chapter.clause({
  id: 'ability.stored',
  title: 'The store knows the charges left',
  needs: ['abilities'],
  text: () => "The store has that character's new charges as soon as an ability is used.",
  rule: (_atTheStart: number, now: number): number => now,
  mistakes: { 'keeps the old charges': (atTheStart) => atTheStart },
});

/** The actor's own item. It has to be in stock, and of the kind if one is asked for. */
export function itemOf(
  { trace }: Play,
  attempt: Conditions,
  { actor, itemId }: Action,
  kind?: Item['effect'],
): Item | undefined {
  const item = actor.items.find(({ id, effect }) => id === itemId && effect === (kind ?? effect));
  if (!item) attempt.refuse(itemsLoaded);
  else if (!trace.decide(itemQuantity, item).usable) attempt.refuse(itemQuantity);
  else if (item.quantity === 1) attempt.allow(itemQuantity);
  return item;
}

export function useUp({ trace }: Play, hero: Fighter, item: Item): void {
  item.quantity = trace.decide(itemQuantity, item).left;
  trace.cite(itemQuantity, hero.id, 'inventoryConsumables');
  trace.cite(itemStored, 'the store', 'quantities');
}

/** The actor's own ability. It has to have a charge left, if it has charges. */
export function abilityOf(
  { trace }: Play,
  attempt: Conditions,
  { actor, abilityId }: Action,
): LoadedAbility | undefined {
  const ability = actor.abilities.find(({ id }) => id === abilityId);
  if (!ability) attempt.refuse(abilitiesLoaded);
  else if (!trace.decide(charges, ability).usable) attempt.refuse(charges);
  else if ((ability.chargesRemaining ?? 1) === 1) attempt.allow(charges);
  return ability;
}

export function useCharge({ trace }: Play, hero: Fighter, ability: LoadedAbility): void {
  ability.chargesRemaining = trace.decide(charges, ability).left;
  trace.cite(charges, hero.id, 'chargesRemaining');
  trace.cite(chargesStored, 'the store', 'charges');
}

/** Whether an item or an ability that has missed is spent all the same. */
export function spends({ trace }: Play, hero: Fighter, used: Item | LoadedAbility): boolean {
  const ruling = 'quantity' in used ? itemMissed : abilityMissed;
  trace.cite(ruling, hero.id);
  return trace.applies(ruling) ? trace.decide(ruling) : trace.free(spentOnAMiss, hero, used);
}

/** An engine that no ruling binds may take a miss for no successful use. */
export const spentOnAMiss = (_hero: Fighter, _used: Item | LoadedAbility): boolean => true;
