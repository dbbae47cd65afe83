import { rules } from '@rulewright/spec-party';
import { cellsIn } from '@rulewright/spec-party/toolkit';
import { melee, rangeFinding, shoot, useAbility, useItem } from '../planning/behaviours.js';
import type { Theme } from '../planning/scripts.js';
import { edgesOf } from '../scenes/edges.js';
import { encircle, lineUp, scatterMedics, stockUp } from '../scenes/staging.js';
import { skirmish } from './fights.js';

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
  behaviours: [rangeFinding, shoot],
  turns: 2,
  stage: (input, dice, referee) => lineUp(input, dice, referee.decide(rules.rangedRange), referee),
};

/** The same, for the range of abilities alone. */
export const casting: Theme = {
  ...archery,
  shape: { ...archery.shape, stock: 1 },
  behaviours: [rangeFinding],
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
