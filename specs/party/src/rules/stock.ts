import { Chapter } from '@rulewright/spec';
import type { Attempt } from './attempt.js';
import type { Fighter } from '../state/encounter.js';
import type { Play } from '../state/play.js';
import type { Item, LoadedAbility, PartyParameters } from '../messages/index.js';

export const chapter = new Chapter<PartyParameters>();

export const itemsLoaded = chapter.clause({
  id: 'item.loaded',
  needs: ['items'],
  text: () => "A hero's consumables are its own rows of the inventory, and it can use no others.",
});

const itemStock = chapter.clause({
  id: 'item.quantity',
  needs: ['items'],
  text: () => "Each use lowers an item's quantity by 1, hit or miss. At 0 it is refused.",
});

export const itemStored = chapter.clause({
  id: 'item.stored',
  needs: ['items'],
  text: () => "The stored inventory has each item's new quantity as soon as it is used.",
});

export const abilitiesLoaded = chapter.clause({
  id: 'ability.loaded',
  needs: ['abilities'],
  text: () =>
    'A hero has the abilities that the store gives its character, with their fields and its own ' +
    'remaining charges, and can use no others.',
});

const charges = chapter.clause({
  id: 'ability.charges',
  needs: ['abilities'],
  text: () =>
    'Each use of an ability with charges takes one, hit or miss. At 0 it is refused. One without ' +
    'charges has no limit.',
});

export const chargesStored = chapter.clause({
  id: 'ability.stored',
  needs: ['abilities'],
  text: () => "The store has that character's new charges as soon as an ability is used.",
});

/** The hero's own item. It has to be in stock, and of the kind if one is asked for. */
export function itemOf(
  attempt: Attempt,
  hero: Fighter,
  id: string | undefined,
  kind?: Item['effect'],
): Item | undefined {
  const item = hero.items.find((one) => one.id === id && one.effect === (kind ?? one.effect));
  if (!item) return attempt.bar(itemsLoaded);
  attempt.require(itemStock, item.quantity > 0);
  if (item.quantity === 1) attempt.allow(itemStock);
  return item;
}

export function useUp({ step }: Play, hero: Fighter, item: Item): void {
  item.quantity--;
  step.cite(itemStock, hero.id, 'inventoryConsumables');
  step.cite(itemStored, 'the store', 'quantities');
}

/** The hero's own ability. It has to have a charge left, if it has charges. */
export function abilityOf(
  attempt: Attempt,
  hero: Fighter,
  id: string | undefined,
): LoadedAbility | undefined {
  const ability = hero.abilities.find((one) => one.id === id);
  if (!ability) return attempt.bar(abilitiesLoaded);
  attempt.require(charges, ability.chargesRemaining !== 0);
  if ((ability.chargesRemaining ?? 1) === 1) attempt.allow(charges);
  return ability;
}

export function useCharge({ step }: Play, hero: Fighter, ability: LoadedAbility): void {
  if (ability.chargesRemaining !== undefined) ability.chargesRemaining--;
  step.cite(charges, hero.id, 'chargesRemaining');
  step.cite(chargesStored, 'the store', 'charges');
}
