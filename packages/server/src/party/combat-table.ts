import type { FullCombatState, SavedCombat } from '@rulewright/engine-party';
import { Refusal } from '../transport/refusal.js';
import type { Database } from './database.js';

/** A combat between two requests. Its state has only the latest of its log entries. */
export interface StoredCombat extends SavedCombat {
  /** Counts the combats that the database has had. */
  number: number;
  starterId: string;
  /** Counts the entries that its log has had. */
  logged: number;
}

const KEPT_PER_STARTER = 100;
const OVERDUE_PER_STARTER = 5;

/** The players who control a hero in a combat. */
export function playersOf(state: FullCombatState): string[] {
  return Object.keys(state.participantsByController);
}

/** The stored combats. A combat has a deadline exactly while it runs. */
export class CombatTable {
  constructor(private readonly database: Database) {}

  nextNumber(): number {
    const sql = 'SELECT max(number) AS last FROM combats';
    return 1 + (this.database.first<{ last: number | null }>(sql)?.last ?? 0);
  }

  /** @throws Refusal if there is none. */
  load(id: string): StoredCombat {
    const row = this.database.first<{ json: string }>('SELECT json FROM combats WHERE id = ?', id);
    if (!row) throw new Refusal(404, 'NOT_FOUND', 'There is no such combat.');
    return JSON.parse(row.json) as StoredCombat;
  }

  /** Adds a combat, in the place of an earlier one if its starter has too many. */
  insert(combat: StoredCombat): void {
    const { number, starterId, state } = combat;
    this.database.run(
      `DELETE FROM combats WHERE number IN (
         SELECT number FROM combats WHERE starter_id = ?
         ORDER BY deadline IS NULL, number DESC LIMIT -1 OFFSET ${KEPT_PER_STARTER - 1})`,
      starterId,
    );
    this.database.run(
      "INSERT INTO combats VALUES (?, ?, ?, NULL, '')",
      number,
      state.combatId,
      starterId,
    );
    for (const playerId of playersOf(state)) {
      this.database.run('INSERT OR IGNORE INTO combat_players VALUES (?, ?)', playerId, number);
    }
    this.update(combat);
  }

  update(combat: StoredCombat): void {
    const sql = 'UPDATE combats SET deadline = ?, json = ? WHERE number = ?';
    this.database.run(
      sql,
      combat.state.turnDeadlineAt ?? null,
      JSON.stringify(combat),
      combat.number,
    );
  }

  /**
   * The ids of the combats whose deadline is before a time, the most overdue first. It gives only a
   * few of each starter's, so that one player's many combats cannot hold up another's timeout.
   */
  overdue(now: number): string[] {
    const sql = `SELECT id FROM (
        SELECT id, deadline, row_number() OVER (PARTITION BY starter_id ORDER BY deadline) AS place
        FROM combats INDEXED BY combats_by_deadline WHERE deadline < ?)
      WHERE place <= ${OVERDUE_PER_STARTER} ORDER BY deadline`;
    return this.database.all<{ id: string }>(sql, now).map(({ id }) => id);
  }

  /** A player's newest running combats, the newest last. */
  runningOf(playerId: string, most: number): StoredCombat[] {
    const rows = this.database.all<{ id: string }>(
      `SELECT id FROM combat_players JOIN combats USING (number)
       WHERE player_id = ? AND deadline IS NOT NULL ORDER BY number DESC LIMIT ?`,
      playerId,
      most,
    );
    return rows.reverse().map(({ id }) => this.load(id));
  }
}
