import type { Character, Input, Start } from '../messages/index.js';

/** Where the heroes of a start can come from. */
export type HeroSource = 'players' | 'quest' | 'party';

export const firstSource = ({ players, questId }: Start): HeroSource =>
  players ? 'players' : questId === undefined ? 'party' : 'quest';

/** The heroes of one source, if it exists. */
export function heroesOf(
  { store = {}, start }: Input,
  source = firstSource(start),
): Character[] | undefined {
  if (source === 'players') return start.players;
  const quest = store.quests?.find(({ id }) => id === start.questId);
  const partyId = source === 'quest' ? quest?.partyId : start.partyId;
  const party = store.parties?.find(({ id }) => id === partyId);
  return party?.characterIds.flatMap(
    (id) => store.characters?.filter((one) => one.id === id) ?? [],
  );
}

/** Whether the heroes could come from a quest, or from a party that is not the quest's. */
export function namesTwoParties({ store, start: { players, questId, partyId } }: Input): boolean {
  if (players || questId === undefined || partyId === undefined) return false;
  return store?.quests?.find(({ id }) => id === questId)?.partyId !== partyId;
}
