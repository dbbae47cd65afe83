import { groupBy } from '@rulewright/spec';
import type { Encounter, Fighter } from '../state/encounter.js';
import type { Play } from '../state/play.js';
import { armor } from '../rules/formulas.js';
import { holders, occupiedCells } from '../rules/occupancy.js';
import { noDeath, questBranch, questCombatId } from '../rules/result.js';
import { combatId } from '../rules/start.js';
import { version } from '../rules/state.js';
import { chargesStored, itemStored } from '../rules/stock.js';
import { type PartyJudge, shownTo } from './shown.js';
import type {
  CombatEntity,
  CombatState,
  EntityStatus,
  Outcome,
  QuestFlow,
  Stored,
} from '../messages/index.js';

export const STATUSES: Record<Fighter['health'], EntityStatus[]> = {
  standing: ['ACTIVE'],
  knocked: ['KNOCKED'],
  stable: ['KNOCKED', 'STABILIZED'],
  disabled: ['DISABLED'],
};

/** A right outcome for the step that was just played. */
export function writeOutcome(judge: PartyJudge, play: Play): Outcome {
  const { encounter, accepted, logs } = play;
  if (!encounter.active) return { accepted, logs };
  const shown = shownTo(judge);
  shown.combatId = judge.decide(combatId, shown.combatId, `combat-${encounter.played + 1}`);
  shown.version += Number(isNewVersion(play));
  const id = shown.combatId ?? '';
  const state = writeState(play, id, shown.version);
  return { accepted, logs, state, stored: writeStored(play, id) };
}

export function isNewVersion({ changed, order, trace }: Play): boolean {
  return changed && (!order || trace.decide(version, order));
}

function writeState(play: Play, id: string, versionNumber: number): CombatState {
  const { encounter, trace } = play;
  const { input, everyone, queue, active, result } = encounter;
  const cells = [
    ...groupBy(holders(play), ({ position }) => trace.decide(occupiedCells, position)),
  ];
  return {
    combatId: id,
    locationId: input.start.locationId,
    status: result ?? 'IN_PROGRESS',
    round: encounter.round,
    turnQueue: queue.map(({ id }) => id),
    currentTurnIndex: queue.findIndex((one) => one === active),
    entities: Object.fromEntries(everyone.map((one) => [one.id, writeEntity(play, one)])),
    defaultTurnTimeoutMs: encounter.timeoutMs,
    occupiedCells: Object.fromEntries(cells.map(([key, all]) => [key, all.map(({ id }) => id)])),
    participantsByController: participants(encounter),
    version: versionNumber,
    ...(result ? { result } : { activeEntityId: active?.id, turnDeadlineAt: encounter.deadline }),
  };
}

export function participants({ everyone }: Encounter): Record<string, string> {
  const heroes = everyone.filter(({ playerId }) => playerId);
  return Object.fromEntries(heroes.map(({ id, playerId }) => [playerId, id]));
}

/** What an entity is for the whole encounter. */
export function identityOf({
  id,
  sheet,
  team,
  playerId,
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
    controllerPlayerId: playerId,
    characterId: hero ? id : undefined,
    aiControlled: !hero,
    stats: sheet.stats,
    maxHp: sheet.maxHp,
    initiative,
    movementPerTurn: movement,
  };
}

function writeEntity({ encounter, trace }: Play, fighter: Fighter): CombatEntity {
  const { active, resources } = encounter;
  const { id, health, hp, position, movement } = fighter;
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
    equipmentSnapshot: fighter.equipment,
    abilityLoadout: fighter.abilities.map((one) => ({ ...one })),
    inventoryConsumables: fighter.items.map((one) => ({ ...one })),
    ac: trace.decide(armor, fighter),
    hp,
    position,
    fatePoolId: `fate-${id}`,
  });
}

export function writeStored({ encounter, trace }: Play, id: string): Required<Stored> {
  const { input, result } = encounter;
  const { inventory = [], characterAbilities = [], characters = [] } = input.store ?? {};
  const { questId } = input.start;
  const charged = characterAbilities.filter((row) => row.chargesRemaining !== undefined);
  const charges = [...groupBy(charged, ({ characterId }) => characterId)].map(([owner, rows]) => {
    const left = rows.map(({ abilityId, chargesRemaining = 0 }) => {
      const loaded = encounter.find(owner)?.abilities.find((one) => one.id === abilityId);
      const now = loaded?.chargesRemaining ?? chargesRemaining;
      return [abilityId, trace.decide(chargesStored, chargesRemaining, now)];
    });
    return [owner, Object.fromEntries(left)];
  });
  const quantities = inventory.map((row) => {
    const loaded = encounter.find(row.characterId)?.items.find((one) => one.id === row.id);
    return [row.id, trace.decide(itemStored, row.quantity, (loaded ?? row).quantity)];
  });
  const living = characters.filter((character) => {
    const hero = encounter.find(character.id);
    return !hero || trace.decide(noDeath, hero, encounter);
  });
  const quest = (): QuestFlow => {
    const branch = trace.decide(questBranch, result);
    return { combatId: trace.decide(questCombatId, id, result), ...(branch && { branch }) };
  };
  return {
    quantities: Object.fromEntries(quantities),
    charges: Object.fromEntries(charges),
    quests: questId === undefined ? {} : { [questId]: quest() },
    livingCharacters: living.map((one) => one.id),
  };
}
