import { groupBy } from '@rulewright/spec';
import type { Encounter, Fighter } from '../state/encounter.js';
import { cellKey } from '../state/grid.js';
import type { Play } from '../state/play.js';
import { armorClass } from '../rules/formulas.js';
import type {
  CombatEntity,
  CombatState,
  EntityStatus,
  Outcome,
  Stored,
} from '../messages/index.js';

const COMBAT_ID = 'combat-1';

export const STATUSES: Record<Fighter['health'], EntityStatus[]> = {
  standing: ['ACTIVE'],
  knocked: ['KNOCKED'],
  stable: ['KNOCKED', 'STABILIZED'],
  disabled: ['DISABLED'],
};

/** A right outcome for the step that was just played. */
export function writeOutcome({ encounter, accepted, logs, changed }: Play): Outcome {
  if (!encounter.active) return { accepted, logs };
  encounter.version += Number(changed);
  return {
    accepted,
    logs,
    state: writeState(encounter),
    stored: writeStored(encounter, COMBAT_ID),
  };
}

function writeState(encounter: Encounter): CombatState {
  const { input, everyone, queue, active, result } = encounter;
  const holders = everyone.filter(({ health }) => health !== 'disabled');
  const cells = [...groupBy(holders, ({ position }) => cellKey(position))];
  return {
    combatId: COMBAT_ID,
    locationId: input.start.locationId,
    status: result ?? 'IN_PROGRESS',
    round: encounter.round,
    turnQueue: queue.map(({ id }) => id),
    currentTurnIndex: queue.findIndex((one) => one === active),
    entities: Object.fromEntries(everyone.map((one) => [one.id, writeEntity(encounter, one)])),
    defaultTurnTimeoutMs: encounter.timeoutMs,
    occupiedCells: Object.fromEntries(cells.map(([key, all]) => [key, all.map(({ id }) => id)])),
    participantsByController: participants(encounter),
    version: encounter.version,
    ...(result ? { result } : { activeEntityId: active?.id, turnDeadlineAt: encounter.deadline }),
  };
}

export function participants({ everyone }: Encounter): Record<string, string> {
  return Object.fromEntries(
    everyone.flatMap(({ id, sheet }) => (sheet.playerId ? [[sheet.playerId, id]] : [])),
  );
}

/** What an entity is for the whole encounter. */
export function identityOf({
  id,
  sheet,
  team,
  initiative,
  movement,
}: Fighter): Omit<
  CombatEntity,
  'statuses' | 'conditionState' | 'turnResources' | 'ac' | 'hp' | 'position' | 'fatePoolId'
> {
  const hero = team === 'PLAYER';
  return {
    id,
    name: sheet.name,
    type: team === 'ENEMY' ? 'MOB' : team,
    team,
    controllerPlayerId: sheet.playerId,
    characterId: hero ? id : undefined,
    aiControlled: !hero,
    stats: sheet.stats,
    maxHp: sheet.maxHp,
    initiative,
    movementPerTurn: movement,
  };
}

function writeEntity({ active, resources }: Encounter, fighter: Fighter): CombatEntity {
  const { id, sheet, health, hp, position, movement } = fighter;
  const spent = {
    actionAvailable: false,
    bonusActionAvailable: false,
    moveRemaining: 0,
    moveBudget: movement,
  };
  // A spread that more fields follow is many times slower, and this runs for each entity at each step.
  return Object.assign(identityOf(fighter), {
    statuses: STATUSES[health],
    conditionState: {
      knocked: health === 'knocked' || health === 'stable',
      stabilized: health === 'stable',
      bleedoutRoundsLeft: fighter.bleedout?.left,
      disengageActive: fighter.disengaged,
      defending: fighter.defending,
    },
    turnResources: fighter === active ? { ...resources } : spent,
    equipmentSnapshot: sheet.equipment,
    abilityLoadout: fighter.abilities.map((one) => ({ ...one })),
    inventoryConsumables: fighter.items.map((one) => ({ ...one })),
    ac: armorClass(fighter),
    hp,
    position,
    fatePoolId: `fate-${id}`,
  });
}

export function writeStored(
  { input, fighters, result }: Encounter,
  combatId: string,
): Required<Stored> {
  const { inventory = [], characterAbilities = [], characters = [] } = input.store ?? {};
  const { questId } = input.start;
  const charged = characterAbilities.filter((row) => row.chargesRemaining !== undefined);
  const charges = [...groupBy(charged, ({ characterId }) => characterId)].map(([owner, rows]) => {
    const left = rows.map(({ abilityId, chargesRemaining }) => {
      const loaded = fighters.get(owner)?.abilities.find(({ id }) => id === abilityId);
      return [abilityId, loaded?.chargesRemaining ?? chargesRemaining];
    });
    return [owner, Object.fromEntries(left)];
  });
  const quantities = inventory.map(({ id, characterId, quantity }) => {
    const loaded = fighters.get(characterId)?.items.find((one) => one.id === id);
    return [id, loaded?.quantity ?? quantity];
  });
  const branch = result && (result === 'VICTORY' ? 'success' : 'fail');
  return {
    quantities: Object.fromEntries(quantities),
    charges: Object.fromEntries(charges),
    quests: questId === undefined ? {} : { [questId]: { combatId, ...(branch && { branch }) } },
    livingCharacters: characters.map(({ id }) => id),
  };
}
