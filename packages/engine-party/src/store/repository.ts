import type { Character, Item, LoadedAbility, QuestFlow } from '@rulewright/spec-party/messages';

/** The game's database, as a combat uses it. A combat copies what it reads. */
export interface Repository {
  /** The id of a quest's party, or undefined for an unknown quest. */
  partyOfQuest(questId: string): string | undefined;
  /** The ids of a party's characters in order, or undefined for an unknown party. */
  membersOfParty(partyId: string): readonly string[] | undefined;
  /** A character, or undefined for an unknown one. */
  character(characterId: string): Character | undefined;
  /** A character's inventory rows. */
  inventory(characterId: string): readonly Item[];
  /** The abilities that a character knows, with `chargesRemaining` on those that have charges. */
  abilities(characterId: string): readonly LoadedAbility[];
  /** Sets the quantity of an inventory row. */
  updateInventoryQuantity(itemId: string, quantity: number): void;
  /** Sets the charges that a character has left of an ability. */
  updateAbilityCharges(characterId: string, abilityId: string, chargesRemaining: number): void;
  /** Replaces what a quest's record says of its encounter. */
  updateQuestFlow(questId: string, flow: QuestFlow): void;
}
