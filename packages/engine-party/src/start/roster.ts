import type { Character, Start } from '@rulewright/spec-party/messages';
import type { Refusal } from '../api/combat.js';
import type { Battle } from '../state/battle.js';
import { refuse } from '../state/refusal.js';

export function resolveRoster(battle: Battle, request: Start): Character[] | Refusal {
  const { questId, players } = request;
  const partyId = questId === undefined ? request.partyId : battle.repository.partyOfQuest(questId);
  if (questId !== undefined && partyId === undefined) {
    return refuse(`There is no quest "${questId}".`);
  }
  if (players) return players;
  if (partyId === undefined) return refuse('The start needs players, a questId or a partyId.');
  return battle.steps.loadParty(battle, partyId);
}

export function loadParty({ repository }: Battle, partyId: string): Character[] | Refusal {
  const members = repository.membersOfParty(partyId);
  if (!members) return refuse(`There is no party "${partyId}".`);
  const characters: Character[] = [];
  for (const id of members) {
    const character = repository.character(id);
    if (!character) return refuse(`The party "${partyId}" lists an unknown character, "${id}".`);
    characters.push(character);
  }
  return characters;
}
