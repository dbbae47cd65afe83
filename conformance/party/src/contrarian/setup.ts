import type {
  Character,
  CombatEntity,
  Creature,
  LoadedAbility,
  Mob,
  Start,
  Store,
} from '@rulewright/spec-party/messages';
import { demand, type Encounter, type Rules } from './encounter.js';
import { initiative } from './formulas.js';
import { keyOf, mayStop } from './grid.js';
import { settle } from './health.js';
import { passTurn, resources } from './turns.js';

function roster(rules: Rules, store: Store, start: Start): Character[] {
  const { characters = [], parties = [], quests = [] } = store;
  const quest = quests.find((one) => one.id === start.questId);
  const named = rules.own('start.quest-first') ? start.partyId : undefined;
  const party = parties.find((one) => one.id === (named ?? quest?.partyId ?? start.partyId));
  const lenient = rules.own('start.unknown-roster');
  demand(lenient || named || quest || start.questId === undefined, 'no such quest');
  if (start.players) return start.players;
  if (party) return party.characterIds.flatMap((id) => characters.filter((one) => one.id === id));
  demand(lenient && (start.questId ?? start.partyId), 'no such party');
  return characters;
}

function loadout(store: Store, heroId: string): LoadedAbility[] {
  return (store.characterAbilities ?? []).flatMap((row) => {
    const ability = store.abilities?.find((one) => one.id === row.abilityId);
    if (!ability || row.characterId !== heroId) return [];
    return { ...ability, chargesRemaining: row.chargesRemaining ?? ability.charges };
  });
}

function muster(rules: Rules, store: Store, start: Start): CombatEntity[] {
  const faces = new Map(Object.entries(start.initiative ?? {}));
  const enter = (one: Creature, type: CombatEntity['type']): CombatEntity => {
    const { id, name, stats, ac, hp, maxHp, position } = one;
    const movementPerTurn = one.movementPerTurn ?? rules.parameters.defaultMoveBudget;
    return {
      ...{ id, name, stats, ac, hp, maxHp, position, movementPerTurn, type },
      team: type === 'MOB' ? 'ENEMY' : type,
      aiControlled: type !== 'PLAYER',
      statuses: ['ACTIVE'],
      conditionState: {},
      turnResources: resources(true, movementPerTurn),
      initiative: initiative(rules, faces.get(id) ?? 10, stats),
      fatePoolId: rules.take.ids === 'plain' ? `fate-${id}` : `«${id}» ⚄`,
    };
  };
  const hero = (one: Character): CombatEntity => ({
    ...enter(one, 'PLAYER'),
    controllerPlayerId: one.playerId,
    characterId: one.id,
    equipmentSnapshot: one.equipment ?? {},
    abilityLoadout: loadout(store, one.id),
    inventoryConsumables: (store.inventory ?? []).filter((row) => row.characterId === one.id),
  });
  const mob = (one: Mob, type: 'ALLY' | 'MOB'): CombatEntity => ({
    ...enter(one, type),
    damage: one.damage,
    xpReward: one.xpReward,
  });
  const heroes = roster(rules, store, start).map(hero);
  demand(heroes.length > 0, 'no heroes');
  return [
    ...heroes,
    ...(start.allies ?? []).map((one) => mob(one, 'ALLY')),
    ...start.mobs.map((one) => mob(one, 'MOB')),
  ];
}

function separate({ take }: Rules, entities: CombatEntity[]): void {
  const placed: CombatEntity[] = [];
  for (const one of take.crowdedStart === 'earlier-moves' ? entities.toReversed() : entities) {
    if (!mayStop(placed, one, one.position)) {
      demand(take.crowdedStart !== 'refused', 'two on one cell');
      const taken = new Set(entities.map((other) => keyOf(other.position)));
      while (taken.has(keyOf(one.position))) {
        one.position = { x: one.position.x, y: one.position.y - 1 };
      }
    }
    placed.push(one);
  }
}

function byInitiative({ take }: Rules, entities: CombatEntity[]): CombatEntity[] {
  const untied = {
    listed: entities,
    reversed: entities.toReversed(),
    'by-dex': entities.toSorted((a, b) => b.stats.dex - a.stats.dex),
    'by-id': entities.toSorted((a, b) => (a.id < b.id ? -1 : 1)),
  }[take.ties];
  return untied.toSorted((a, b) => b.initiative - a.initiative);
}

/** Starts the encounter and plays up to the first hero's turn, or throws the refusal. */
export function begin(rules: Rules, store: Store, start: Start): Encounter {
  const entities = muster(rules, store, start);
  separate(rules, entities);
  const order = byInitiative(rules, entities);
  const game: Encounter = {
    ...rules,
    start,
    store,
    entities,
    order,
    queue: [...order],
    index: -1,
    round: 1,
    acted: new Set(),
    bled: new Set(),
    cellsAtTurnStart: {},
    now: start.now ?? 0,
    dice: start.dice ?? {},
    log: [],
    changes: 0,
    fallback: false,
  };
  settle(game);
  passTurn(game);
  return game;
}
