import type { CombatEntity, Item, LoadedAbility } from '@rulewright/spec-party/messages';
import type { Refusal } from '../api/combat.js';
import type { Battle } from '../state/battle.js';
import { refuse } from '../state/refusal.js';

export function findItem(battle: Battle, actor: CombatEntity, itemId?: string): Item | Refusal {
  const item = actor.inventoryConsumables?.find(({ id }) => id === itemId);
  if (!item) return refuse(`The action needs the itemId of an item that ${actor.name} carries.`);
  return battle.steps.hasQuantity(battle, item) ? item : refuse(`No ${item.name} is left.`);
}

export function hasQuantity(_battle: Battle, item: Item): boolean {
  return item.quantity > 0;
}

export function consumeItem(battle: Battle, item: Item): void {
  item.quantity -= 1;
  battle.steps.storeQuantity(battle, item);
}

export function storeQuantity(battle: Battle, item: Item): void {
  battle.repository.updateInventoryQuantity(item.id, item.quantity);
}

export function findAbility(
  battle: Battle,
  actor: CombatEntity,
  abilityId?: string,
): LoadedAbility | Refusal {
  const ability = actor.abilityLoadout?.find(({ id }) => id === abilityId);
  if (!ability) return refuse(`The action needs the abilityId of one that ${actor.name} knows.`);
  if (!battle.steps.hasCharge(battle, ability))
    return refuse(`${ability.name} has no charge left.`);
  return ability;
}

export function hasCharge(_battle: Battle, { chargesRemaining }: LoadedAbility): boolean {
  return chargesRemaining === undefined || chargesRemaining > 0;
}

export function consumeCharge(battle: Battle, actor: CombatEntity, ability: LoadedAbility): void {
  if (ability.chargesRemaining === undefined) return;
  ability.chargesRemaining -= 1;
  battle.steps.storeCharges(battle, actor, ability.id, ability.chargesRemaining);
}

export function storeCharges(
  battle: Battle,
  actor: CombatEntity,
  abilityId: string,
  charges: number,
): void {
  battle.repository.updateAbilityCharges(actor.id, abilityId, charges);
}
