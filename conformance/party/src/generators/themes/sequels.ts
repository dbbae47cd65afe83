import { heroesOf } from '@rulewright/spec-party/toolkit';
import {
  dash,
  disengage,
  dodge,
  melee,
  rescue,
  shoot,
  stroll,
  useAbility,
  useItem,
} from '../planning/behaviours.js';
import { changePost, flee, stepDown, twoDeeds } from '../planning/manoeuvres.js';
import type { Theme } from '../planning/scripts.js';
import {
  armToTheTeeth,
  boxIn,
  layOutEverything,
  leaveAGap,
  lineUpInFile,
  scatterAliases,
  setPosts,
  shareTheDoorway,
} from '../scenes/sequels.js';
import { UNBEATABLE } from '../scenes/setup.js';
import { skirmish } from './fights.js';

/** Heroes who go from mob to mob, so that the server's clear choice changes within a turn and from one to the next. */
export const outposts: Theme = {
  ...skirmish,
  shape: { heroes: [1, 2], mobs: [2, 3], spread: [2], heroHp: [200], mobHp: [200], stock: 0 },
  behaviours: [changePost],
  idle: 0.55,
  wrong: 0,
  eager: 0,
  turns: 5,
  growths: 0,
  stage: setPosts,
};

/** A mob that is stuck behind a wall of its fellows, until they follow the hero. */
export const bottleneck: Theme = {
  ...outposts,
  shape: { ...outposts.shape, heroes: [1, 1], mobs: [4, 4] },
  behaviours: [flee],
  idle: 0,
  turns: 3,
  stage: boxIn,
};

/** The same, in a ring of them. */
export const ring: Theme = { ...bottleneck, shape: { ...bottleneck.shape, mobs: [9, 9] } };

/** A mob whose shortest way is taken by its fellows from end to end. */
export const file: Theme = {
  ...bottleneck,
  shape: { ...bottleneck.shape, mobs: [4, 5] },
  turns: 0,
  stage: lineUpInFile,
};

/** A mob whose only way on is straight between two of its fellows. */
export const gate: Theme = { ...file, shape: { ...file.shape, mobs: [3, 3] }, stage: leaveAGap };

/** Heroes who share the cell that an ally wants, until one of them leaves. */
export const doorway: Theme = {
  ...bottleneck,
  shape: { ...bottleneck.shape, heroes: [2, 2], mobs: [2, 2] },
  behaviours: [stroll],
  turns: 2,
  stage: shareTheDoorway,
};

/** Every Action beside every kind of bonus action, before a timeout or not, while a hero falls again and again. */
export const medley: Theme = {
  ...skirmish,
  shape: { heroes: [2, 3], mobs: [2, 2], spread: [1], heroHp: [300], mobHp: [900], stock: 0.8 },
  behaviours: [twoDeeds(dodge, dodge, disengage, dash, melee, rescue, rescue, useItem, useAbility)],
  idle: 0,
  wrong: 0,
  eager: 0.7,
  rescuing: 0.15,
  turns: 7,
  growths: 1,
  stage: layOutEverything,
};

/** Two kills in a turn, from anywhere in the queue. */
export const onslaught: Theme = {
  ...medley,
  shape: {
    heroes: [2, 3],
    mobs: [4, 6],
    spread: [1],
    heroHp: [300],
    mobHp: [1, 1, 1, 60],
    stock: 1,
  },
  behaviours: [twoDeeds(melee, melee, shoot, dodge)],
  eager: 0.9,
  turns: 5,
  growths: 0,
  stage: armToTheTeeth,
};

/** A step onto a free cell, whose key an engine may have given to a taken one. */
export const aliases: Theme = {
  ...bottleneck,
  shape: { ...bottleneck.shape, mobs: [8, 8] },
  behaviours: [stepDown],
  turns: 1,
  stage: scatterAliases,
};

/** More turns of the AI in a row than a guard against endless loops may allow. */
export const horde: Theme = {
  ...aliases,
  shape: { ...aliases.shape, mobs: [52, 58], spread: [12], heroHp: [UNBEATABLE] },
  turns: 0,
  stage(input) {
    const { start } = input;
    delete start.allies;
    for (const mob of start.mobs) mob.movementPerTurn = 0;
    start.initiative = Object.fromEntries(start.mobs.map(({ id }) => [id, 20]));
    for (const { id } of heroesOf(input) ?? []) start.initiative[id] = 1;
  },
};
