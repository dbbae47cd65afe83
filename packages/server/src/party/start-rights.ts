import type { Start } from '@rulewright/spec-party/messages';
import { Refusal } from '../transport/refusal.js';
import type { SqlRepository } from './sql-repository.js';

/**
 * A combat writes to its quest, even where `players` replaces the quest's roster.
 * @throws Refusal if the quest is another party's.
 */
export function checkQuest(repository: SqlRepository, playerId: string, { questId }: Start): void {
  // The rules refuse a quest that does not exist.
  if (questId === undefined || repository.partyOfQuest(questId) === undefined) return;
  if (repository.questsOf(playerId).some(({ id }) => id === questId)) return;
  throw new Refusal(403, 'FORBIDDEN', `"${questId}" is the quest of a party that you are not in.`);
}

/**
 * Stock goes by character id, so a hero in `players` that has a stored id brings its stored items.
 * @throws Refusal if such a hero is given to another player, or is from outside the caller's parties.
 */
export function checkHeroes(repository: SqlRepository, playerId: string, start: Start): void {
  for (const { id, playerId: given } of start.players ?? []) {
    const owner = repository.character(id)?.playerId;
    if (owner === undefined) continue;
    if (owner !== given) throw new Refusal(403, 'FORBIDDEN', `"${id}" is another player's hero.`);
    if (owner === playerId || repository.companionsOf(playerId).includes(id)) continue;
    throw new Refusal(403, 'FORBIDDEN', `"${id}" is a hero of no party that you are in.`);
  }
}
