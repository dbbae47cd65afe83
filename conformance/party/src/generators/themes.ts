import type { Dice, Referee } from '@rulewright/spec';
import type { Cell, Input, Mob, Party } from '@rulewright/spec-party';
import { cellsIn, heroesOf } from '@rulewright/spec-party/toolkit';
import * as behaviours from './planning/behaviours.js';
import type { Theme } from './planning/scripts.js';
import { edgesOf, type Offset } from './scenes/edges.js';
import { UNBEATABLE } from './scenes/setup.js';

const {
  crowd,
  dash,
  dawdle,
  disengage,
  dodge,
  exhaust,
  melee,
  shoot,
  stroll,
  useAbility,
  useItem,
} = behaviours;

export const skirmish: Theme = {
  shape: {
    heroes: [1, 3],
    mobs: [1, 3],
    spread: [1, 2, 4, 7],
    heroHp: [4, 12, 30, 60],
    mobHp: [1, 4, 9, 30],
    stock: 0.3,
  },
  behaviours: [
    melee,
    melee,
    shoot,
    stroll,
    crowd,
    dash,
    dodge,
    disengage,
    useItem,
    useAbility,
    dawdle,
  ],
  idle: 0.12,
  wrong: 0.25,
  eager: 0.2,
  turns: 2,
  growths: 2,
};

/** Weak enemies at close quarters, who fall in every order. */
export const rout: Theme = {
  ...skirmish,
  shape: {
    ...skirmish.shape,
    mobs: [1, 4],
    spread: [1, 1, 2],
    heroHp: [60],
    mobHp: [1, 1, 2, 5],
    stock: 0.15,
  },
  behaviours: [melee, melee, melee, shoot, crowd, useItem, useAbility],
  eager: 0.5,
};

/** Attacks on sturdy targets, each aimed at a threshold. */
export const duel: Theme = {
  ...skirmish,
  shape: { heroes: [1, 2], mobs: [1, 2], spread: [1], heroHp: [200], mobHp: [200], stock: 0 },
  behaviours: [melee, melee, melee, melee, shoot, shoot, dodge, dodge, behaviours.betray],
  idle: 0.05,
  wrong: 0.05,
  eager: 0.05,
  turns: 5,
  growths: 0,
};

export const march: Theme = {
  ...skirmish,
  shape: { ...skirmish.shape, spread: [2, 3, 5, 20], heroHp: [60], stock: 0 },
  behaviours: [stroll, stroll, crowd, crowd, dash, disengage],
  growths: 1,
};

/** Frail heroes beside a sturdy one, who goes to their rescue. */
export const rescue: Theme = {
  ...skirmish,
  shape: {
    heroes: [2, 4],
    mobs: [1, 3],
    spread: [1, 1, 2],
    heroHp: [1, 1, 2, 3],
    mobHp: [8, 60, 60],
    stock: 0.4,
  },
  behaviours: [behaviours.rescue, behaviours.rescue, melee, dodge, crowd, useItem, exhaust],
  wrong: 0.15,
  eager: 0.7,
  growths: 3,
  stage(input, dice, { parameters }) {
    const [medic] = heroesOf(input) ?? [];
    if (medic && dice.chance(0.8)) medic.hp = medic.maxHp = 150;
    // So hard a check needs the highest INT.
    if (medic && parameters.stabilizeDc > 20) medic.stats.int = 18;
  },
};

/** Frail heroes, and no help for them. */
export const lastStand: Theme = {
  ...rescue,
  shape: { ...rescue.shape, heroes: [1, 3], mobs: [2, 4], stock: 0 },
  growths: 2,
  stage: undefined,
};

export const provisions: Theme = {
  ...skirmish,
  shape: {
    ...skirmish.shape,
    heroes: [1, 2],
    mobs: [1, 2],
    heroHp: [20, 40],
    mobHp: [5, 60, 60],
    stock: 0.8,
  },
  behaviours: [useItem, useItem, useAbility, useAbility, exhaust, exhaust],
  idle: 0.08,
  turns: 3,
  growths: 1,
};

export const vigil: Theme = {
  ...skirmish,
  shape: {
    ...skirmish.shape,
    spread: [1, 3, 6, 10],
    heroHp: [3, 60, 60],
    mobHp: [2, 30, 30],
    stock: 0.2,
  },
  behaviours: [stroll, stroll, dodge, melee, dash, dawdle, dawdle],
  idle: 0.8,
  wrong: 0.1,
};

/** Heroes of very different strength and distance, among whom the AI has to choose. */
export const hunt: Theme = {
  ...skirmish,
  shape: {
    heroes: [1, 3],
    mobs: [1, 3],
    spread: [2, 4, 7, 12],
    heroHp: [40],
    mobHp: [40],
    stock: 0,
  },
  behaviours: [stroll, dash],
  idle: 0.25,
  wrong: 0.05,
  growths: 1,
  stage(input, dice, { features }) {
    const scale = features.has('knockout') ? 1 : UNBEATABLE;
    const wound = (one: Mob, times: number): void => {
      [one.hp, one.maxHp] = [dice.pick([3, 8, 60, 60, 60]) * times, 60 * times];
    };
    for (const one of heroesOf(input) ?? []) wound(one, scale);
    for (const one of input.start.mobs) wound(one, 1);
    const [first, second] = dice.shuffle(heroesOf(input) ?? []);
    const [mob] = input.start.mobs;
    if (!first || !second || !mob || dice.chance(0.5)) return;
    // As far from the mob as each other.
    const { x, y } = mob.position;
    moveIfFree(input, second, { x: 2 * x - first.position.x, y: 2 * y - first.position.y });
    if (dice.chance(0.5)) second.hp = first.hp;
  },
};

/** Targets at the edge of each range, tried from where the hero stands. */
export const sniping: Theme = {
  ...skirmish,
  shape: { heroes: [1, 2], mobs: [1, 3], spread: [2], heroHp: [60], mobHp: [40], stock: 0.7 },
  behaviours: [shoot, shoot, melee, useItem, useAbility, useAbility],
  idle: 0.1,
  wrong: 0,
  turns: 3,
  growths: 0,
  stage: (input, dice, { parameters }) => encircle(input, dice, edgesOf(parameters)),
};

/** The same, for the range of a ranged attack alone. */
export const archery: Theme = {
  ...sniping,
  shape: { ...sniping.shape, heroes: [1, 1], stock: 0 },
  behaviours: [shoot],
  stage(input, dice, { parameters }) {
    const reach = cellsIn(parameters.rangedRange, parameters);
    const close = (edge: Offset): boolean => Math.abs(Math.hypot(...edge) - reach) <= 1.5;
    encircle(input, dice, edgesOf(parameters).filter(close));
  },
};

/** Starts without steps, some of which have to be refused. */
export const openings: Theme = {
  ...skirmish,
  shape: { ...skirmish.shape, heroes: [1, 4], mobs: [1, 5], spread: [2, 9], heroHp: [40] },
  turns: 0,
  growths: 0,
  stage: spoil,
};

/** Roots everyone to the spot, each at one of these offsets from the first hero. */
function encircle(input: Input, dice: Dice, offsets: Offset[]): void {
  const [first, ...friends] = heroesOf(input) ?? [];
  if (!first) return;
  for (const one of [first, ...friends, ...input.start.mobs]) one.movementPerTurn = 0;
  for (const one of [...friends, ...input.start.mobs]) {
    const [dx = 0, dy = 0] = dice
      .shuffle(dice.pick(offsets))
      .map((far) => far * dice.pick([1, -1]));
    moveIfFree(input, one, { x: first.position.x + dx, y: first.position.y + dy });
  }
}

function spoil(input: Input, dice: Dice, { features }: Referee<Party>): void {
  const { start } = input;
  if (!start.players && features.has('rulings') && dice.chance(0.6)) {
    // An unknown quest may come with a party that could be played.
    const roster = start.questId === undefined && dice.chance(0.6) ? 'partyId' : 'questId';
    start[roster] = 'unknown';
  } else if (features.has('movement') && dice.chance(0.4)) {
    const mob = dice.pick([...start.mobs, ...(start.allies ?? [])]);
    const others = [...(heroesOf(input) ?? []), ...start.mobs].filter((one) => one !== mob);
    mob.position = dice.pick(others).position;
  }
}

function moveIfFree(input: Input, creature: { position: Cell }, cell: Cell): void {
  const everyone = [...(heroesOf(input) ?? []), ...input.start.mobs, ...(input.start.allies ?? [])];
  const taken = everyone.some(({ position: { x, y } }) => x === cell.x && y === cell.y);
  if (!taken) creature.position = cell;
}
