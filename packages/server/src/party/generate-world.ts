import type { Ability, Character, Item, Mob } from '@rulewright/spec-party/messages';
import type { PartyWorld } from './world.js';

const SPARK: Ability = {
  id: 'spark',
  name: 'Spark',
  primaryStat: 'int',
  range: 'Near',
  damage: '1d6',
  charges: 5,
};

/** The first hero of each party is three steps from the first rat, and the second has a bow. */
const HEROES: Omit<Character, 'id' | 'name' | 'playerId'>[] = [
  {
    stats: { str: 14, dex: 14, con: 12, int: 10, wis: 10, cha: 10 },
    ac: 12,
    hp: 8,
    maxHp: 8,
    position: { x: 0, y: 0 },
    equipment: { meleeWeapon: { name: 'Short sword', damage: '1d6' } },
  },
  {
    stats: { str: 12, dex: 12, con: 12, int: 16, wis: 12, cha: 10 },
    ac: 12,
    hp: 14,
    maxHp: 14,
    position: { x: 6, y: 2 },
    equipment: {
      meleeWeapon: { name: 'Dagger', damage: '1d4' },
      rangedWeapon: { name: 'Short bow', damage: '1d6' },
    },
  },
];

const KIT: Omit<Item, 'characterId'>[] = [
  { id: 'potion', name: 'Healing potion', quantity: 5, effect: 'HEAL', dice: '2d4' },
  { id: 'salts', name: 'Smelling salts', quantity: 5, effect: 'REVIVE', dice: '1d6' },
  { id: 'flask', name: 'Fire flask', quantity: 5, effect: 'DAMAGE', dice: '1d6' },
];

function rat(number: number, x: number, y: number): Mob {
  return {
    id: `rat-${number}`,
    name: `Rat ${number}`,
    stats: { str: 10, dex: 12, con: 10, int: 2, wis: 10, cha: 4 },
    ac: 11,
    hp: 7,
    maxHp: 7,
    position: { x, y },
    damage: '1d4',
    xpReward: 10,
  };
}

/** `a` to `z`, and then numbers. */
function label(index: number): string {
  return index < 26 ? (index + 10).toString(36) : String(index + 1);
}

/** The source's two heroes and two rats, with a party and a quest for each pair of players. */
export function generateWorld(players: number): PartyWorld {
  const characters = Array.from({ length: Math.ceil(players / 2) }, () => HEROES)
    .flat()
    .slice(0, players)
    .map((hero, index) => ({
      id: `hero-${label(index)}`,
      name: `Hero ${label(index).toUpperCase()}`,
      playerId: `player-${label(index)}`,
      ...hero,
    }));
  const parties = Array.from({ length: Math.ceil(players / 2) }, (_, index) => ({
    id: `party-${index + 1}`,
    characterIds: characters.slice(2 * index, 2 * index + 2).map(({ id }) => id),
  }));
  return {
    characters,
    parties,
    quests: parties.map(({ id }, index) => ({ id: `cellar-${index + 1}`, partyId: id })),
    inventory: characters.flatMap(({ id }) =>
      KIT.map((item) => ({ ...item, id: `${id}-${item.id}`, characterId: id })),
    ),
    abilities: [SPARK],
    characterAbilities: characters.map(({ id }) => ({ characterId: id, abilityId: SPARK.id })),
    locationId: 'cellar',
    mobs: [rat(1, 4, 0), rat(2, 3, -4)],
  };
}
