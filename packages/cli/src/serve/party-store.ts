import type { Repository } from '@rulewright/engine-party';
import type { Start, Store } from '@rulewright/spec-party/messages';

/** The rows of the database that a start draws on. */
export function storeFor({ questId, partyId, players = [] }: Start, repository: Repository): Store {
  const ofQuest = questId === undefined ? undefined : repository.partyOfQuest(questId);
  const parties = [...new Set([partyId, ofQuest])].flatMap((id) => {
    const members = id === undefined ? undefined : repository.membersOfParty(id);
    return id !== undefined && members ? [{ id, characterIds: [...members] }] : [];
  });
  const ids = [
    ...new Set([
      ...parties.flatMap(({ characterIds }) => characterIds),
      ...players.map(({ id }) => id),
    ]),
  ];
  const known = ids.flatMap((characterId) =>
    repository.abilities(characterId).map((ability) => ({ characterId, ability })),
  );
  return {
    characters: ids.flatMap((id) => repository.character(id) ?? []),
    parties,
    quests:
      questId !== undefined && ofQuest !== undefined ? [{ id: questId, partyId: ofQuest }] : [],
    inventory: ids.flatMap((id) => repository.inventory(id)),
    abilities: [...new Map(known.map(({ ability }) => [ability.id, ability])).values()],
    characterAbilities: known.map(({ characterId, ability }) => ({
      characterId,
      abilityId: ability.id,
      chargesRemaining: ability.chargesRemaining,
    })),
  };
}
