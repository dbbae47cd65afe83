import { type Mob, rules } from '@rulewright/spec-party';
import { cellsIn, heroesOf } from '@rulewright/spec-party/toolkit';
import * as behaviours from './planning/behaviours.js';
import type { Theme } from './planning/scripts.js';
import { edgesOf } from './scenes/edges.js';
import { creaturesIn } from './scenes/inputs.js';
import { UNBEATABLE } from './scenes/setup.js';
import {
  barTheWay,
  encircle,
  fixOrder,
  lineUp,
  makeSickbed,
  moveIfFree,
  offerChoice,
  scatterMedics,
  setJustInReach,
  spoil,
  stockUp,
} from './scenes/staging.js';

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
  behaviours: [
    behaviours.rescue,
    behaviours.rescue,
    behaviours.needlessAid,
    melee,
    dodge,
    crowd,
    useItem,
    exhaust,
  ],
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
  shape: { ...rescue.shape, heroes: [2, 3], mobs: [1, 2], stock: 0 },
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
  shape: { ...sniping.shape, heroes: [1, 1], mobs: [2, 3], stock: 0 },
  behaviours: [behaviours.rangeFinding, shoot],
  turns: 2,
  stage: (input, dice, referee) => lineUp(input, dice, referee.decide(rules.rangedRange), referee),
};

/** The same, for the range of abilities alone. */
export const casting: Theme = {
  ...archery,
  shape: { ...archery.shape, stock: 1 },
  behaviours: [behaviours.rangeFinding],
  stage(input, dice, referee) {
    const range = dice.pick(['Close', 'Near', 'Far'] as const);
    delete input.store?.inventory;
    for (const ability of input.store?.abilities ?? []) {
      Object.assign(ability, { range, damage: ability.damage ?? '1d6' });
    }
    stockUp(input, dice);
    lineUp(input, dice, cellsIn(range, referee.parameters), referee);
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

/** Heroes who fall, are helped up and fall again. */
export const relapse: Theme = {
  ...rescue,
  shape: { heroes: [2, 3], mobs: [1, 1], spread: [1], heroHp: [60], mobHp: [900], stock: 0.3 },
  behaviours: [
    dodge,
    disengage,
    dash,
    useItem,
    useAbility,
    behaviours.rescue,
    behaviours.needlessAid,
  ],
  idle: 0.05,
  wrong: 0.05,
  eager: 0.9,
  rescuing: 0.9,
  turns: 7,
  growths: 1,
  stage: makeSickbed,
};

/** The same, with help that comes late. */
export const neglect: Theme = { ...relapse, behaviours: [dodge], rescuing: 0.15, turns: 12 };

/** A hero who falls at once, and one whose checks show just where the difficulty lies. */
export const firstAid: Theme = {
  ...relapse,
  shape: { ...relapse.shape, stock: 0 },
  behaviours: [behaviours.firstAid],
  idle: 0,
  wrong: 0,
  rescuing: 0,
  turns: 9,
  growths: 0,
  stage(input, dice, referee) {
    makeSickbed(input, dice, referee);
    const heroes = (heroesOf(input) ?? []).toSorted((a, b) => b.hp - a.hp);
    fixOrder(input, [...input.start.mobs, ...heroes]);
    if (referee.applies(rules.modifier)) return;
    // The bleedout then shows what modifier the engine gives the score that the check uses.
    const score = dice.pick([4, 10, 14, 18, 18]);
    for (const { stats } of heroes) Object.assign(stats, { con: score, int: score });
  },
};

/** A medic who falls next, so that only a stable hero is left. */
export const lastAid: Theme = {
  ...firstAid,
  shape: { ...firstAid.shape, heroes: [2, 2] },
  behaviours: [behaviours.sureAid],
  turns: 3,
  stage(input, dice, referee) {
    firstAid.stage?.(input, dice, referee);
    for (const hero of heroesOf(input) ?? []) Object.assign(hero, { hp: 1, ac: 8 });
    for (const mob of input.start.mobs) delete mob.movementPerTurn;
  },
};

/** Items and rescues that are tried from the edge of each range. */
export const triage: Theme = {
  ...sniping,
  shape: { heroes: [3, 3], mobs: [1, 1], spread: [2], heroHp: [40], mobHp: [90], stock: 1 },
  behaviours: [useItem],
  idle: 0,
  eager: 0.9,
  rescuing: 0,
  turns: 2,
  stage: scatterMedics,
};

/** A mob that has to go round its fellows to reach a hero. */
export const blockade: Theme = {
  ...hunt,
  shape: { heroes: [1, 1], mobs: [2, 2], spread: [2], heroHp: [200], mobHp: [40], stock: 0 },
  behaviours: [],
  wrong: 0,
  growths: 0,
  stage: barTheWay,
};

/** The same, with a wall of them. */
export const wall: Theme = { ...blockade, shape: { ...blockade.shape, mobs: [3, 4] } };

/** A turn that the server plays, with just enough movement to attack, or just too little. */
export const lunge: Theme = {
  ...blockade,
  shape: { ...blockade.shape, mobs: [1, 1] },
  idle: 1,
  turns: 1,
  stage: setJustInReach,
};

/** A mob that has to find the one right target among many heroes. */
export const manyHeroes: Theme = {
  ...lunge,
  shape: { ...lunge.shape, heroes: [2, 9] },
  turns: 0,
  stage: offerChoice,
};

/** The same, for a hero who is timed out among many mobs. */
export const manyMobs: Theme = { ...manyHeroes, shape: { ...lunge.shape, mobs: [2, 9] }, turns: 1 };
