import { closeSync, openSync } from 'node:fs';
import { resolve } from 'node:path';
import { UsageError } from '@rulewright/runner';
import Libsql from 'libsql';

/** "RWpt", which marks a file as ours. */
const APPLICATION_ID = 0x52577074;
const FORMAT = 1;

const TABLES = `
  CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
  CREATE TABLE players (id TEXT PRIMARY KEY, token TEXT NOT NULL);
  CREATE TABLE characters (id TEXT PRIMARY KEY, player_id TEXT NOT NULL, json TEXT NOT NULL);
  CREATE INDEX characters_of_player ON characters (player_id);
  CREATE TABLE parties (id TEXT PRIMARY KEY, character_ids TEXT NOT NULL);
  CREATE TABLE quests (id TEXT PRIMARY KEY, party_id TEXT NOT NULL, combat_id TEXT, branch TEXT);
  CREATE TABLE character_inventory (
    id TEXT PRIMARY KEY, character_id TEXT NOT NULL, quantity INTEGER NOT NULL, json TEXT NOT NULL);
  CREATE INDEX inventory_of_character ON character_inventory (character_id);
  CREATE TABLE abilities (id TEXT PRIMARY KEY, json TEXT NOT NULL);
  CREATE TABLE character_abilities (
    character_id TEXT, ability_id TEXT, charges_remaining INTEGER,
    PRIMARY KEY (character_id, ability_id));
  CREATE TABLE combats (
    number INTEGER PRIMARY KEY, id TEXT UNIQUE NOT NULL, starter_id TEXT NOT NULL,
    deadline INTEGER, json TEXT NOT NULL);
  CREATE INDEX combats_by_deadline ON combats (deadline) WHERE deadline IS NOT NULL;
  CREATE INDEX combats_of_starter ON combats (starter_id);
  CREATE TABLE combat_players (
    player_id TEXT, number INTEGER REFERENCES combats ON DELETE CASCADE,
    PRIMARY KEY (player_id, number));
  CREATE INDEX players_of_combat ON combat_players (number);
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${FORMAT};`;

type Value = string | number | null;

/** One SQLite database, which no other process can use meanwhile. Every call is synchronous. */
export class Database {
  readonly #sqlite: Libsql.Database;
  readonly #statements = new Map<string, Libsql.Statement>();

  /**
   * @param path - of its file. Without one, it lives in memory.
   * @param fill - runs if it is new, in the transaction that makes the tables
   * @throws UsageError if the file is another program's, of a later format or in use.
   */
  constructor(path: string | undefined, fill: (database: Database) => void) {
    // It will hold the tokens.
    if (path !== undefined) closeSync(openSync(path, 'a', 0o600));
    // A full path, since libsql takes some others for the address of a server.
    this.#sqlite = new Libsql(path === undefined ? ':memory:' : resolve(path));
    try {
      this.#sqlite.exec('PRAGMA locking_mode = EXCLUSIVE; PRAGMA foreign_keys = ON');
      const isNew = this.#checkFormat();
      // Each commit goes into the file itself, so that a copy of that file alone is the whole game.
      this.#sqlite.exec('PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = FULL');
      this.transaction(() => {
        if (!isNew) return;
        this.#sqlite.exec(TABLES);
        fill(this);
      });
    } catch (error) {
      this.#sqlite.close();
      throw explained(error);
    }
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#statement(sql).all(values) as Row[];
  }

  first<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.all<Row>(sql, ...values)[0];
  }

  run(sql: string, ...values: Value[]): void {
    this.#statement(sql).run(values);
  }

  /** All of the work is stored, or none of it if it throws. */
  transaction<T>(work: () => T): T {
    return this.#sqlite.transaction(work).immediate();
  }

  /** Leaves one plain file behind, with no lock on it. */
  close(): void {
    this.#sqlite.exec('PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL');
    this.#sqlite.exec('SELECT 1 FROM settings');
    this.#sqlite.close();
  }

  /** Whether the database is empty. */
  #checkFormat(): boolean {
    if (!this.first('SELECT 1 FROM sqlite_schema')) {
      const { journal_mode } = { ...this.first<{ journal_mode: string }>('PRAGMA journal_mode') };
      if (journal_mode !== 'wal') return true;
      throw new UsageError(
        'Its data is in a file of the same name with "-wal" after it, which is missing. Copy that beside it.',
      );
    }
    const { application_id, user_version = 0 } = {
      ...this.first<{ application_id: number }>('PRAGMA application_id'),
      ...this.first<{ user_version: number }>('PRAGMA user_version'),
    };
    if (application_id !== APPLICATION_ID) {
      throw new UsageError("It is another program's database. It was left as it is.");
    }
    if (user_version > FORMAT) {
      throw new UsageError(`Format ${user_version} needs a later release of Rulewright.`);
    }
    if (this.first<{ quick_check: string }>('PRAGMA quick_check(1)')?.quick_check !== 'ok') {
      throw new UsageError(
        'It is damaged. If it is a copy, also copy the file with "-journal" after its name.',
      );
    }
    return false;
  }

  #statement(sql: string): Libsql.Statement {
    const statement = this.#statements.get(sql) ?? this.#sqlite.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}

function explained(error: unknown): unknown {
  const { code = '', message } = error as NodeJS.ErrnoException;
  if (code.startsWith('SQLITE_BUSY')) return new UsageError('Another server is using it.');
  return code.startsWith('SQLITE_') ? new UsageError(`SQLite cannot use it: ${message}.`) : error;
}
