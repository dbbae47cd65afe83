import { randomBytes } from 'node:crypto';
import { UsageError } from '@rulewright/runner';
import { canonical } from '@rulewright/spec';
import type { Start } from '@rulewright/spec-party/messages';
import { type Credential, digest, issueTokens } from '../transport/keyring.js';
import { Database } from './database.js';
import { generateWorld } from './generate-world.js';
import type { PartyWorld } from './world.js';

export interface DatabaseOptions {
  /** The database's file. Without one, it lives in memory. */
  db?: string;
  /** The edition's id. A file serves one edition. */
  edition: string;
  /** @defaultValue the file's own, or else a generated one for four */
  world?: PartyWorld;
  /** Of the dice. @defaultValue the file's own, or else a random one */
  seed?: number;
  tokens?: readonly Credential[];
}

/** What a database keeps from the day on which it was made. */
export interface Settings {
  edition: string;
  seed: string;
  /** A digest. */
  world: string;
  encounter: Pick<Start, 'locationId' | 'mobs'>;
}

/** @throws UsageError if the file cannot be used, or was made with other options. */
export function openDatabase(options: DatabaseOptions): {
  database: Database;
  settings: Settings;
  players: Credential[];
} {
  const database = new Database(options.db, (empty) => fill(empty, options));
  try {
    const row = database.first<{ value: string }>("SELECT value FROM settings WHERE name = 'game'");
    const settings = JSON.parse(row?.value ?? '{}') as Settings;
    checkSettings(settings, options);
    const players = database.transaction(() => keepTokens(database, options.tokens));
    return { database, settings, players };
  } catch (error) {
    database.close();
    throw error;
  }
}

function checkSettings(settings: Settings, { edition, world, seed }: DatabaseOptions): void {
  const differs = (what: string): UsageError =>
    new UsageError(`It was made with ${what}, and keeps it. Name a new file to start afresh.`);
  if (edition !== settings.edition) throw differs(`the edition ${settings.edition}`);
  if (world && digest(canonical(world)) !== settings.world) throw differs('another world');
  if (seed !== undefined && String(seed) !== settings.seed) throw differs('another seed');
}

function keepTokens(database: Database, given: readonly Credential[] = []): Credential[] {
  const ids = database
    .all<{ player_id: string }>('SELECT player_id FROM characters ORDER BY rowid')
    .map((row) => row.player_id);
  const kept = database.all<Credential>('SELECT id, token FROM players');
  const players = issueTokens(ids, [...kept, ...given]);
  for (const { id, token } of players)
    database.run('REPLACE INTO players VALUES (?, ?)', id, token);
  return players;
}

function fill(database: Database, options: DatabaseOptions): void {
  const { edition, world = generateWorld(4), seed = randomBytes(16).toString('hex') } = options;
  const { locationId = 'cellar', mobs = generateWorld(0).mobs ?? [] } = world;
  const settings: Settings = {
    edition,
    seed: String(seed),
    world: digest(canonical(world)),
    encounter: { locationId, mobs },
  };
  const json = JSON.stringify;
  database.run("INSERT INTO settings VALUES ('game', ?)", json(settings));
  for (const row of world.characters ?? []) {
    database.run('INSERT INTO characters VALUES (?, ?, ?)', row.id, row.playerId, json(row));
  }
  for (const { id, characterIds } of world.parties ?? []) {
    database.run('INSERT INTO parties VALUES (?, ?)', id, json(characterIds));
  }
  for (const { id, partyId } of world.quests ?? []) {
    database.run('INSERT INTO quests (id, party_id) VALUES (?, ?)', id, partyId);
  }
  for (const { quantity, ...item } of world.inventory ?? []) {
    const sql = 'INSERT INTO character_inventory VALUES (?, ?, ?, ?)';
    database.run(sql, item.id, item.characterId, quantity, json(item));
  }
  for (const ability of world.abilities ?? []) {
    database.run('INSERT INTO abilities VALUES (?, ?)', ability.id, json(ability));
  }
  for (const { characterId, abilityId, chargesRemaining = null } of world.characterAbilities ??
    []) {
    const sql = 'INSERT INTO character_abilities VALUES (?, ?, ?)';
    database.run(sql, characterId, abilityId, chargesRemaining);
  }
}
