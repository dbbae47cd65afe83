import { type Mob } from '@rulewright/spec-party';
import { heroesOf } from '@rulewright/spec-party/toolkit';
import { dash, stroll, useItem } from '../planning/behaviours.js';
import type { Theme } from '../planning/scripts.js';
import { UNBEATABLE } from '../scenes/setup.js';
import {
  barTheWay,
  moveIfFree,
  offerChoice,
  offerCure,
  setJustInReach,
} from '../scenes/staging.js';
import { skirmish } from './fights.js';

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

/** The same, for a timed-out hero or an ally among many mobs. */
export const manyMobs: Theme = { ...manyHeroes, shape: { ...lunge.shape, mobs: [2, 9] }, turns: 1 };

/** A mob whose weakest target changes, because a hero is healed. */
export const cure: Theme = {
  ...lunge,
  shape: { ...lunge.shape, heroes: [2, 2] },
  behaviours: [useItem],
  idle: 0,
  stage: offerCure,
};
