import type { Repository } from '@rulewright/engine-party';
import type { Character, Item, LoadedAbility, QuestFlow } from '@rulewright/spec-party/messages';
import type { Database } from './database.js';

export type Quest = QuestFlow & { id: string; partyId: string };

interface JsonRow {
  json: string;
}

/** The game's tables, as a combat uses them and as their owner may see them. */
export class SqlRepository implements Repository {
  constructor(private readonly database: Database) {}

  partyOfQuest(questId: string): string | undefined {
    const sql = 'SELECT party_id FROM quests WHERE id = ?';
    return this.database.first<{ party_id: string }>(sql, questId)?.party_id;
  }

  membersOfParty(partyId: string): string[] | undefined {
    return this.#parsed<string[]>(
      'SELECT character_ids AS json FROM parties WHERE id = ?',
      partyId,
    )[0];
  }

  character(characterId: string): Character | undefined {
    return this.#parsed<Character>('SELECT json FROM characters WHERE id = ?', characterId)[0];
  }

  charactersOf(playerId: string): Character[] {
    return this.#parsed('SELECT json FROM characters WHERE player_id = ? ORDER BY rowid', playerId);
  }

  inventory(characterId: string): Item[] {
    return this.#parsed(
      `SELECT json_set(json, '$.quantity', CAST(quantity AS INTEGER)) AS json
       FROM character_inventory WHERE character_id = ? ORDER BY rowid`,
      characterId,
    );
  }

  abilities(characterId: string): LoadedAbility[] {
    const rows = this.database.all<JsonRow & { charges_remaining: number | null }>(
      `SELECT json, charges_remaining FROM character_abilities JOIN abilities ON id = ability_id
       WHERE character_id = ? ORDER BY character_abilities.rowid`,
      characterId,
    );
    return rows.map((row) => {
      const ability = JSON.parse(row.json) as LoadedAbility;
      if (ability.charges !== undefined)
        ability.chargesRemaining = row.charges_remaining ?? ability.charges;
      return ability;
    });
  }

  /** The quests of the parties in which a player has a hero. */
  questsOf(playerId: string): Quest[] {
    return this.#parsed(
      `SELECT json_patch('{}', json_object(
         'id', id, 'partyId', party_id, 'combatId', combat_id, 'branch', branch)) AS json
       FROM quests WHERE party_id IN (
         SELECT parties.id FROM parties, json_each(character_ids)
         WHERE value IN (SELECT id FROM characters WHERE player_id = ?))
       ORDER BY rowid`,
      playerId,
    );
  }

  /** The ids of the heroes of the parties in which a player has one. */
  companionsOf(playerId: string): string[] {
    return this.#parsed<string[]>(
      `SELECT character_ids AS json FROM parties, json_each(character_ids)
       WHERE value IN (SELECT id FROM characters WHERE player_id = ?)`,
      playerId,
    ).flat();
  }

  updateInventoryQuantity(itemId: string, quantity: number): void {
    this.database.run('UPDATE character_inventory SET quantity = ? WHERE id = ?', quantity, itemId);
  }

  updateAbilityCharges(characterId: string, abilityId: string, chargesRemaining: number): void {
    this.database.run(
      'UPDATE character_abilities SET charges_remaining = ? WHERE character_id = ? AND ability_id = ?',
      chargesRemaining,
      characterId,
      abilityId,
    );
  }

  /** A quest follows its latest combat, so an older one that ends later takes no branch. */
  updateQuestFlow(questId: string, { combatId = '', branch }: QuestFlow): void {
    if (branch === undefined) {
      this.database.run(
        'UPDATE quests SET combat_id = ?, branch = NULL WHERE id = ?',
        combatId,
        questId,
      );
    } else {
      const sql = 'UPDATE quests SET branch = ? WHERE id = ? AND combat_id = ?';
      this.database.run(sql, branch, questId, combatId);
    }
  }

  #parsed<T>(sql: string, id: string): T[] {
    return this.database.all<JsonRow>(sql, id).map((row) => JSON.parse(row.json) as T);
  }
}
