import type {
  Ability,
  CharacterAbility,
  LoadedAbility,
  QuestFlow,
  Store,
  Stored,
} from '@rulewright/spec-party/messages';
import { copy } from '../state/copy.js';
import type { Repository } from './repository.js';

/** A repository that lives in memory. */
export interface MemoryRepository extends Repository {
  /** What it holds now, as a copy. */
  stored(): Stored;
}

/** Makes a repository from a copy of the given tables. */
export function memoryRepository(store: Store = {}): MemoryRepository {
  const tables = copy(store);
  const characters = byId(tables.characters);
  const parties = byId(tables.parties);
  const quests = byId(tables.quests);
  const items = byId(tables.inventory);
  const abilities = byId(tables.abilities);
  const known = tables.characterAbilities ?? [];
  const flows = new Map<string, QuestFlow>();
  const knownBy = (id: string): CharacterAbility[] => known.filter((row) => row.characterId === id);

  return {
    partyOfQuest: (id) => quests.get(id)?.partyId,
    membersOfParty: (id) => parties.get(id)?.characterIds,
    character: (id) => characters.get(id),
    inventory: (id) => [...items.values()].filter((item) => item.characterId === id),
    abilities: (id) =>
      knownBy(id).flatMap((row) => {
        const ability = abilities.get(row.abilityId);
        return ability ? [withCharges(ability, row)] : [];
      }),
    updateInventoryQuantity(itemId, quantity): void {
      const item = items.get(itemId);
      if (item) item.quantity = quantity;
    },
    updateAbilityCharges(characterId, abilityId, chargesRemaining): void {
      const row = knownBy(characterId).find((one) => one.abilityId === abilityId);
      if (row) row.chargesRemaining = chargesRemaining;
    },
    updateQuestFlow(questId, flow): void {
      flows.set(questId, { ...flow });
    },
    stored: () => ({
      quantities: Object.fromEntries([...items].map(([id, item]) => [id, item.quantity])),
      charges: chargesOf(known),
      quests: copy(Object.fromEntries(flows)),
      livingCharacters: [...characters.keys()],
    }),
  };
}

function byId<Row extends { id: string }>(rows: Row[] = []): Map<string, Row> {
  return new Map(rows.map((row) => [row.id, row]));
}

function withCharges(ability: Ability, row: CharacterAbility): LoadedAbility {
  if (ability.charges === undefined) return ability;
  return { ...ability, chargesRemaining: row.chargesRemaining ?? ability.charges };
}

function chargesOf(rows: CharacterAbility[]): Stored['charges'] {
  const owners = new Map<string, Map<string, number>>();
  for (const { characterId, abilityId, chargesRemaining } of rows) {
    if (chargesRemaining === undefined) continue;
    const charges = owners.get(characterId) ?? new Map<string, number>();
    owners.set(characterId, charges.set(abilityId, chargesRemaining));
  }
  return Object.fromEntries([...owners].map(([id, charges]) => [id, Object.fromEntries(charges)]));
}
