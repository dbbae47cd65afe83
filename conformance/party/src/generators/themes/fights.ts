import {
  betray,
  crowd,
  dash,
  dawdle,
  disengage,
  dodge,
  melee,
  shoot,
  stroll,
  trample,
  useAbility,
  useItem,
} from '../planning/behaviours.js';
import { exhaust, exhaustLate } from '../planning/manoeuvres.js';
import type { Theme } from '../planning/scripts.js';
import { creaturesIn } from '../scenes/inputs.js';
import { UNBEATABLE } from '../scenes/setup.js';
import { fixOrder, queueUp, quicken, spoil, stockUp } from '../scenes/staging.js';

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
  behaviours: [melee, melee, melee, melee, shoot, shoot, dodge, dodge, betray],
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

/** Enemies who come one behind the other, and so stand where others have fallen. */
export const pileUp: Theme = {
  ...rout,
  shape: { heroes: [1, 1], mobs: [2, 3], spread: [2], heroHp: [200], mobHp: [1], stock: 0 },
  behaviours: [trample],
  idle: 0,
  wrong: 0,
  eager: 0.9,
  turns: 1,
  growths: 3,
  stage: queueUp,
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

/** Weak enemies, who are finished off with items and abilities. */
export const finishers: Theme = {
  ...provisions,
  shape: {
    heroes: [1, 1],
    mobs: [1, 3],
    spread: [1],
    heroHp: [90],
    mobHp: [2, 4, 6, 12],
    stock: 1,
  },
  behaviours: [useItem, useAbility],
  wrong: 0.05,
  eager: 0.6,
  growths: 0,
  stage: stockUp,
};

/** Turns that end by themselves, after time has passed and with deeds that change the queue. */
export const frenzy: Theme = {
  ...provisions,
  shape: {
    heroes: [2, 3],
    mobs: [2, 4],
    spread: [1],
    heroHp: [1, 60, 60],
    mobHp: [1, 1, 60],
    stock: 1,
  },
  behaviours: [exhaustLate],
  idle: 0,
  wrong: 0,
  eager: 0.8,
  rescuing: 0.3,
  turns: 4,
  growths: 0,
  stage: quicken,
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

/** Starts without steps, some of which have to be refused. */
export const openings: Theme = {
  ...skirmish,
  shape: { ...skirmish.shape, heroes: [1, 4], mobs: [1, 5], spread: [2, 9], heroHp: [40] },
  turns: 0,
  growths: 0,
  stage: spoil,
};

/** The same, with a party and a horde far bigger than usual. */
export const musters: Theme = {
  ...openings,
  shape: { ...openings.shape, heroes: [5, 18], mobs: [1, 22], spread: [5, 9], stored: 0.7 },
};

/** A round of a big battle, to the last of many. */
export const battle: Theme = {
  ...skirmish,
  shape: {
    heroes: [5, 9],
    mobs: [4, 9],
    spread: [2, 3],
    heroHp: [2, 30, 60],
    mobHp: [1, 1, 30],
    stock: 0.1,
    stored: 0.6,
  },
  behaviours: [melee, melee, shoot, crowd, dodge, useItem, useAbility],
  wrong: 0.08,
  eager: 0.5,
  turns: 9,
  growths: 0,
};

/** A long fight between sturdy neighbours, in which each thing happens again and again. */
export const marathon: Theme = {
  ...skirmish,
  shape: { heroes: [1, 2], mobs: [1, 1], spread: [1], heroHp: [900], mobHp: [900], stock: 0.5 },
  behaviours: [melee, shoot, dodge, disengage, dash, useItem, useItem, useAbility, exhaust],
  wrong: 0.05,
  turns: 24,
  growths: 0,
  stage(input, dice) {
    delete input.start.allies;
    for (const mob of input.start.mobs) mob.movementPerTurn = 0;
    fixOrder(input, dice.shuffle(creaturesIn(input)));
    stockUp(input, dice);
  },
};

/** Round after round in which nobody does anything but pass, or let the time run out. */
export const stalemate: Theme = {
  ...marathon,
  shape: { ...marathon.shape, heroes: [1, 1], heroHp: [UNBEATABLE], mobHp: [UNBEATABLE], stock: 0 },
  behaviours: [],
  idle: 0.1,
  wrong: 0,
  turns: 105,
};
