import { createHmac, randomUUID } from 'node:crypto';
import {
  type ActionResult,
  type CombatServices,
  type FullCombatState,
} from '@rulewright/engine-party';
import type { CombatLog, PartyParameters, Start } from '@rulewright/spec-party/messages';
import { rateLimited } from '../transport/gate.js';
import { Refusal } from '../transport/refusal.js';
import { CombatTable, playersOf, type StoredCombat } from './combat-table.js';
import type { Database } from './database.js';
import type { CombatRules, PlayedCombat } from './combat-rules.js';
import type { Act, EndTurn } from './requests.js';
import { SqlRepository } from './sql-repository.js';
import type { WorkMeter } from './work-meter.js';

/** What a start, an action or a timeout came to, once it is stored. */
export interface Change {
  combat: FullCombatState;
  /** The new entries. */
  logs: CombatLog[];
}

const LOGS_KEPT = 500;

/**
 * Plays combats. Each call reads, plays and writes in one synchronous transaction, so two requests
 * never overlap, and a refusal or a crash leaves nothing half done.
 */
export class Combats {
  readonly table: CombatTable;
  readonly repository: SqlRepository;

  constructor(
    private readonly database: Database,
    private readonly parameters: PartyParameters,
    private readonly seed: string,
    private readonly meter: WorkMeter,
    private readonly rules: CombatRules,
  ) {
    this.table = new CombatTable(database);
    this.repository = new SqlRepository(database);
  }

  start(playerId: string, request: Start): Change {
    return this.#transaction(playerId, () => {
      const number = this.table.nextNumber();
      const options = { ...this.#services(number), combatId: randomUUID() };
      const { combat, logs } = accepted(this.rules.start(request, options));
      const saved = combat.save();
      if (!playersOf(saved.state).includes(playerId)) {
        throw new Refusal(403, 'FORBIDDEN', 'You would control no hero in this combat.');
      }
      saved.state.logs = logs.slice(-LOGS_KEPT);
      this.table.insert({ ...saved, number, starterId: playerId, logged: logs.length });
      return { combat: saved.state, logs };
    });
  }

  /** @param stored - as it is in the table now */
  act(stored: StoredCombat, request: Act): Change {
    return this.#transaction(request.playerId, () => {
      this.#restock(stored, request);
      const combat = this.#resume(stored);
      return this.#store(stored, combat, accepted(combat.act(request)).logs);
    });
  }

  endTurn(stored: StoredCombat, request: EndTurn): Change {
    const action = { type: 'END_TURN', entityId: request.entityId };
    return this.act(stored, { ...request, action });
  }

  /** Times out the active hero if it is overdue, at the expense of the combat's starter. */
  timeOut(stored: StoredCombat): Change | undefined {
    if (this.meter.isSpent(stored.starterId)) return undefined;
    return this.#transaction(stored.starterId, () => {
      const combat = this.#resume(stored);
      const logs = combat.watchdog();
      return logs.length > 0 ? this.#store(stored, combat, logs) : undefined;
    });
  }

  #transaction<T>(playerId: string, work: () => T): T {
    if (this.meter.isSpent(playerId))
      throw rateLimited('Your combats take too much work. Wait a little.');
    // The wait for the disk is no work of the player's.
    return this.database.transaction(() => this.meter.charge(playerId, work));
  }

  /** Another combat may have spent what this action names. */
  #restock({ state }: StoredCombat, { entityId, action: { itemId, abilityId } }: Act): void {
    const hero = Object.values(state.entities).find(({ id }) => id === entityId);
    const item = hero?.inventoryConsumables?.find(({ id }) => id === itemId);
    if (item)
      Object.assign(
        item,
        this.repository.inventory(entityId).find(({ id }) => id === itemId),
      );
    const ability = hero?.abilityLoadout?.find(({ id }) => id === abilityId);
    if (ability) {
      Object.assign(
        ability,
        this.repository.abilities(entityId).find(({ id }) => id === abilityId),
      );
    }
  }

  /** The engine gets no log, so that its work does not grow as a combat goes on. */
  #resume(stored: StoredCombat): PlayedCombat {
    const saved = { ...stored, state: { ...stored.state, logs: [] } };
    return this.rules.resume(saved, this.#services(stored.number));
  }

  #store(before: StoredCombat, combat: PlayedCombat, added: CombatLog[]): Change {
    const logs = added.map((entry, index) => ({
      ...entry,
      id: `${combat.id}#${before.logged + index + 1}`,
    }));
    const saved = combat.save();
    const state = { ...saved.state, logs: [...before.state.logs, ...logs].slice(-LOGS_KEPT) };
    this.table.update({ ...before, ...saved, state, logged: before.logged + logs.length });
    return { combat: state, logs };
  }

  /** A roll depends on the secret seed and on its place in a fate pool, so a restart changes none. */
  #services(number: number): CombatServices {
    const { parameters, repository, seed } = this;
    const roll: CombatServices['dice']['roll'] = ({ fatePoolId, fatePoolIndex, sides }) => {
      const fate = createHmac('sha256', seed).update(`${number} ${fatePoolIndex} ${fatePoolId}`);
      return 1 + (fate.digest().readUIntBE(0, 6) % sides);
    };
    return { parameters, repository, clock: Date.now, dice: { roll } };
  }
}

function accepted<T extends ActionResult>(result: T): Extract<T, { accepted: true }> {
  if (result.accepted) return result as Extract<T, { accepted: true }>;
  throw new Refusal(409, 'REFUSED', result.reason);
}
