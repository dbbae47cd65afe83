import type { Dice, Scenario } from '@rulewright/spec';
import type { Character, Input, Mob, Party, PartyParameters } from '@rulewright/spec-party';
import { added } from '@rulewright/spec-party/toolkit';

type Sheet = Omit<Mob, 'id' | 'name' | 'position'> & Pick<Character, 'equipment'>;

const sheet = (hp: number, ac: number, str: number, dex: number, more: Partial<Sheet>): Sheet => ({
  hp,
  maxHp: hp,
  ac,
  stats: { str, dex, con: 12, int: 12, wis: 10, cha: 10 },
  ...more,
});

const SWORD = { name: 'sword', damage: '1d8' };
const DAGGER = { name: 'dagger', damage: '1d4' };
const BOW = { name: 'bow', damage: '1d8' };

const FIGHTER = sheet(16, 15, 16, 10, { equipment: { meleeWeapon: SWORD } });
const ARCHER = sheet(11, 12, 10, 16, { equipment: { meleeWeapon: DAGGER, rangedWeapon: BOW } });

const HEROES = ['ada', 'bram', 'cleo'];

/** Three heroes, of any mix, face some enemies that stand so many cells away. */
function encounter(
  name: string,
  foes: Sheet[],
  apart: number,
  dice: Dice,
  p: PartyParameters,
): Input {
  const fighters = dice.between(0, HEROES.length);
  const players = HEROES.map((id, n): Character => ({
    ...(n < fighters ? FIGHTER : ARCHER),
    id,
    name: id,
    playerId: id,
    position: { x: n < fighters ? 1 : 0, y: 2 * n },
  }));
  const types = Object.keys(added(p).units);
  const mobs = foes.map((foe, n): Mob => {
    const id = foes.length > 1 ? `${name}${n + 1}` : name;
    const position = { x: apart + dice.between(0, 2), y: 2 * n + 3 - foes.length };
    // Every other enemy is of a type that a proposal has added, if there is one.
    const unitType = n % 2 === 0 ? types[(n / 2) % types.length] : undefined;
    return { ...foe, id, name: id, position, ...(unitType && { unitType }) };
  });
  const everyone = [...players, ...mobs].map(({ id }) => id);
  const initiative = Object.fromEntries(everyone.map((id) => [id, dice.between(1, 20)]));
  const inventory = HEROES.map((id) => ({
    id: `potion-${id}`,
    characterId: id,
    name: 'potion',
    quantity: 1,
    effect: 'HEAL' as const,
    dice: '2d4',
  }));
  return {
    store: { inventory },
    start: { locationId: name, players, mobs, initiative },
    steps: [],
  };
}

function scenario(
  id: string,
  summary: string,
  name: string,
  foes: Sheet[],
  apart: number,
): Scenario<Party> {
  const setUp: Scenario<Party>['setUp'] = (dice, p) => encounter(name, foes, apart, dice, p);
  return { id, summary, sides: ['the heroes', 'the enemies'], turns: 20, games: 360, setUp };
}

const times = (count: number, one: Sheet): Sheet[] => new Array<Sheet>(count).fill(one);

export const scenarios: Scenario<Party>[] = [
  scenario(
    'ambush',
    'Five goblins, from close by',
    'goblin',
    times(5, sheet(7, 12, 12, 14, { damage: '1d6' })),
    3,
  ),
  scenario(
    'open-field',
    'Four wolves, from far away',
    'wolf',
    times(4, sheet(10, 12, 14, 14, { damage: '1d6' })),
    16,
  ),
  scenario(
    'ogre',
    'One ogre, which fells a hero in two blows',
    'ogre',
    [sheet(48, 11, 18, 8, { damage: '2d6' })],
    8,
  ),
];
