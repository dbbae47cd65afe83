import type { Character, CombatEntity, Creature, Mob } from '@rulewright/spec-party/messages';
import type { Battle } from '../state/battle.js';
import { copy } from '../state/copy.js';

export function createHero(battle: Battle, character: Character): CombatEntity {
  return copy<CombatEntity>({
    ...commonFields(battle, character),
    type: 'PLAYER',
    team: 'PLAYER',
    aiControlled: false,
    controllerPlayerId: character.playerId,
    characterId: character.id,
    ac: battle.steps.equippedAc(battle, character),
    equipmentSnapshot: character.equipment,
    abilityLoadout: [...battle.repository.abilities(character.id)],
    inventoryConsumables: [...battle.repository.inventory(character.id)],
  });
}

export function createMob(battle: Battle, mob: Mob, team: 'ALLY' | 'ENEMY'): CombatEntity {
  return copy<CombatEntity>({
    ...commonFields(battle, mob),
    type: team === 'ALLY' ? 'ALLY' : 'MOB',
    team,
    aiControlled: true,
    damage: mob.damage,
    xpReward: mob.xpReward,
  });
}

export function equippedAc(_battle: Battle, { ac, equipment }: Character): number {
  return (equipment?.acBase ?? ac) + (equipment?.acBonus ?? 0);
}

export function movementOf(battle: Battle, creature: Creature): number {
  return creature.movementPerTurn ?? battle.parameters.defaultMoveBudget;
}

function commonFields(
  battle: Battle,
  creature: Creature,
): Omit<CombatEntity, 'type' | 'team' | 'aiControlled'> {
  const { id, name, stats, ac, hp, maxHp, position } = creature;
  const movementPerTurn = battle.steps.movementOf(battle, creature);
  return {
    id,
    name,
    stats,
    ac,
    hp,
    maxHp,
    position,
    movementPerTurn,
    statuses: ['ACTIVE'],
    conditionState: {},
    turnResources: battle.steps.freshResources(battle, movementPerTurn),
    initiative: 0,
    fatePoolId: `fate:${id}`,
    fatePoolIndex: 0,
  };
}
