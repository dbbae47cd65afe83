import type {
  Ability,
  ActStep,
  Cell,
  Character,
  CombatAction,
  Creature,
  DiceTable,
  Input,
  Item,
  Mob,
  Start,
  Stats,
  Step,
  Store,
} from '@rulewright/spec-party/messages';

type Member = Character | Mob | { ally: Mob };
type Point = [x: number, y: number];

/** Scores of 10, apart from the given ones. */
export function scores(given: Partial<Stats> = {}): { stats: Stats } {
  return { stats: { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10, ...given } };
}

function creature(id: string, x: number, y: number): Creature {
  return { id, name: id.toUpperCase(), ...scores(), ac: 12, hp: 20, maxHp: 20, position: { x, y } };
}

/** A hero whom an unlisted d20 misses. Its player is `player-<id>`. */
export function hero(id: string, x: number, y: number, rest: Partial<Character> = {}): Character {
  return { ...creature(id, x, y), playerId: `player-${id}`, ...rest };
}

/** A mob that an unlisted d20 misses. */
export function mob(id: string, x: number, y: number, rest: Partial<Mob> = {}): Mob {
  return { ...creature(id, x, y), ...rest };
}

/** An unlisted d20 hits such a creature. */
export const exposed = { ac: 5 };
/** An attack with unlisted dice fells such a creature. */
export const frail = { ...exposed, hp: 1 };
export const archer = { equipment: { rangedWeapon: { name: 'Bow', damage: '1d6' } } };

export const ann = hero('ann', 0, 0);
export const bob = hero('bob', 0, 1);
/** Next to both `ann` and `bob`. */
export const rat = mob('rat', 1, 0);
/** More than one move away from them. */
export const bat = mob('bat', 20, 0);
/** A cast in which the rat knocks Bob out at once, and Ann then has the turn beside him. */
export const bobDown = [rat, { ...bob, ...frail }, ann];

/** An encounter whose initiative faces fall in the order of the cast. */
export function scene(
  cast: Member[],
  steps: Step[] = [],
  { store, ...start }: Partial<Start> & { store?: Store } = {},
): Input {
  const ids = cast.map((member) => ('ally' in member ? member.ally : member).id);
  const players = cast.filter((member) => 'playerId' in member);
  const allies = cast.flatMap((member) => ('ally' in member ? [member.ally] : []));
  const mobs = cast.flatMap((member) => ('ally' in member || 'playerId' in member ? [] : [member]));
  return {
    ...(store && { store }),
    start: {
      locationId: 'cellar',
      ...(players.length > 0 && { players }),
      ...(allies.length > 0 && { allies }),
      mobs,
      initiative: Object.fromEntries(ids.map((id, place) => [id, 20 - 2 * place])),
      ...start,
    },
    steps,
  };
}

/** An action that the hero's own player sends. */
export function act(id: string, type: string, rest: Partial<CombatAction> = {}): ActStep {
  return {
    op: 'act',
    playerId: `player-${id}`,
    entityId: id,
    action: { type, entityId: id, ...rest },
  };
}

export function end(id: string): ActStep {
  return act(id, 'END_TURN');
}

export function melee(id: string, targetId: string): ActStep {
  return act(id, 'MELEE_ATTACK', { targetId });
}

export function shoot(id: string, targetId: string): ActStep {
  return act(id, 'RANGED_ATTACK', { targetId });
}

export function move(id: string, ...points: Point[]): ActStep {
  const path = points.map(([x, y]): Cell => ({ x, y }));
  return act(id, 'MOVE', { path, targetCell: path.at(-1) });
}

/** Uses the item that `carrying` gives. */
export function useItem(id: string, targetId: string): ActStep {
  return act(id, 'USE_ITEM', { itemId: 'flask', targetId });
}

/** Uses the ability that `knowing` gives. */
export function useAbility(id: string, targetId: string): ActStep {
  return act(id, 'USE_ABILITY', { abilityId: 'bolt', targetId });
}

export function rolling(step: ActStep, dice: DiceTable): ActStep {
  return { ...step, dice };
}

export function wait(ms: number): Step {
  return { op: 'advance', ms };
}

export const scan: Step = { op: 'watchdog' };
export const timeOut = [wait(30_001), scan];
export const asBonus = { metadata: { bonusAction: true } };

/** A store in which Ann has one kind of item. */
export function carrying(effect: Item['effect'], rest: Partial<Item> = {}): { store: Store } {
  const dice = effect === 'HAZARD' ? {} : { dice: '1d6' };
  const flask = { id: 'flask', characterId: 'ann', name: 'Flask', quantity: 2, effect };
  return { store: { inventory: [{ ...flask, ...dice, ...rest }] } };
}

/** A store in which the heroes know one damage ability, with any charges full. */
export function knowing(rest: Partial<Ability> = {}, heroes = ['ann']): { store: Store } {
  const bolt: Ability = {
    id: 'bolt',
    name: 'Bolt',
    primaryStat: 'int',
    range: 'Near',
    damage: '1d6',
    ...rest,
  };
  const charges = bolt.charges === undefined ? {} : { chargesRemaining: bolt.charges };
  const characterAbilities = heroes.map((characterId) => ({
    characterId,
    abilityId: bolt.id,
    ...charges,
  }));
  return { store: { abilities: [bolt], characterAbilities } };
}

/** Ann alone is the party `north`, which has the quest `rats`. Bob alone is the party `south`. */
export const guild: Store = {
  characters: [ann, bob],
  parties: [
    { id: 'north', characterIds: ['ann'] },
    { id: 'south', characterIds: ['bob'] },
  ],
  quests: [{ id: 'rats', partyId: 'north' }],
};
