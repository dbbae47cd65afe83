import { shorter } from '@rulewright/kit';
import { built, copyOf, type Dice, type Law, type Referee } from '@rulewright/spec';
import type {
  ActStep,
  Character,
  CombatAction,
  DiceTable,
  Input,
  Mob,
  Party,
  Step,
} from '@rulewright/spec-party';
import { heroesOf } from '@rulewright/spec-party/toolkit';
import { titled } from '../generators/scenes/cast.js';
import { UNBEATABLE } from '../generators/scenes/setup.js';

// The plain scene of the laws that compare blows. Nobody in it falls, and all scores are 10.

export const [HERO, MOB] = ['ada', 'rat'];

export function creature(id: string, x: number, y: number, ac: number): Mob {
  const stats = { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 };
  return { id, name: titled(id), stats, ac, hp: UNBEATABLE, maxHp: UNBEATABLE, position: { x, y } };
}

/** An encounter without steps, in which a hero has the first turn beside a mob. Any others come last. */
export function yard(ac: number): { input: Input; hero: Character; mob: Mob } {
  const [hero, mob] = [{ ...creature(HERO, 0, 0, ac), playerId: 'p1' }, creature(MOB, -1, 0, ac)];
  const initiative = { [HERO]: 20, [MOB]: 14 };
  const start = { locationId: 'yard', players: [hero], mobs: [mob], initiative };
  return { input: { start, steps: [] }, hero, mob };
}

/** A copy of a scene of the yard, with its hero or its mob changed. */
export function twinOf(input: Input, change: (hero: Character, mob: Mob) => void): Input {
  const twin = copyOf(input);
  const hero = heroesOf(twin)?.find(({ id }) => id === HERO);
  const [mob] = twin.start.mobs;
  if (hero && mob) change(hero, mob);
  return twin;
}

/** The same scene, with its heroes as a party in the store. */
export function fromTheStore({ store, start: { players = [], ...start }, steps }: Input): Input {
  const parties = [{ id: 'band', characterIds: players.map(({ id }) => id) }];
  return {
    store: { ...store, characters: players, parties },
    start: { ...start, partyId: 'band' },
    steps,
  };
}

const request = { playerId: 'p1', entityId: HERO };

export const act = (action: Omit<CombatAction, 'entityId'>, dice?: DiceTable): ActStep => ({
  op: 'act',
  ...request,
  action: { ...action, entityId: HERO },
  dice,
});

export const endTurn = (dice?: DiceTable): Step => ({ op: 'end-turn', ...request, dice });

export const timeOut = ({ parameters }: Referee<Party>, dice: DiceTable): Step[] => [
  { op: 'advance', ms: parameters.defaultTurnTimeoutMs + 1 },
  { op: 'watchdog', dice },
];

/** The ways in which a hero comes to attack, each with the feature that it needs. */
const ATTACKS = { melee: 'attacks', ranged: 'ranged', timeout: 'timeout' } as const;
export type Attack = keyof typeof ATTACKS;

export const attacksOf = ({ features }: Referee<Party>): Attack[] =>
  (Object.keys(ATTACKS) as Attack[]).filter((one) => features.has(ATTACKS[one]));

export const strike = (attack: Attack, dice: DiceTable): Step =>
  act({ type: attack === 'ranged' ? 'RANGED_ATTACK' : 'MELEE_ATTACK', targetId: MOB }, dice);

/** Gives a hero the weapon for an attack, which rolls 1d6. Without `equipment`, that can only be a bow. */
export function arm(hero: Character, attack: Attack, { features }: Referee<Party>): void {
  if (attack === 'ranged') hero.equipment = { rangedWeapon: { name: 'Bow', damage: '1d6' } };
  else if (features.has('equipment'))
    hero.equipment = { meleeWeapon: { name: 'Sword', damage: '1d6' } };
}

type Build = (dice: Dice, referee: Referee<Party>) => Input;

/** Inputs that do not shrink, since their law needs all that is in them. */
export function whole(build: Build): Law<Party>['inputs'] {
  return (referee) =>
    built(
      (dice) => copyOf(build(dice, referee)),
      () => [],
    );
}

/** Inputs that keep their cast as they shrink, and lose only steps. */
export function stepwise(build: Build): Law<Party>['inputs'] {
  return (referee) =>
    built(
      (dice) => copyOf(build(dice, referee)),
      function* (input) {
        for (const steps of shorter(input.steps)) yield { ...input, steps };
      },
    );
}
