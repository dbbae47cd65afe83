import { rules } from '@rulewright/spec-party';
import { heroesOf } from '@rulewright/spec-party/toolkit';
import * as behaviours from '../planning/behaviours.js';
import { aidInStages, exhaust } from '../planning/manoeuvres.js';
import type { Theme } from '../planning/scripts.js';
import { fixOrder, makeSickbed } from '../scenes/staging.js';
import { skirmish } from './fights.js';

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
    behaviours.melee,
    behaviours.dodge,
    behaviours.crowd,
    behaviours.useItem,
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

/** Heroes who fall, are helped up and fall again. */
export const relapse: Theme = {
  ...rescue,
  shape: { heroes: [2, 3], mobs: [1, 1], spread: [1], heroHp: [60], mobHp: [900], stock: 0.3 },
  behaviours: [
    behaviours.dodge,
    behaviours.disengage,
    behaviours.dash,
    behaviours.useItem,
    behaviours.useAbility,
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
export const neglect: Theme = {
  ...relapse,
  behaviours: [behaviours.dodge],
  rescuing: 0.15,
  turns: 12,
};

/** A hero who falls at once, and others whose checks show just where the difficulty lies. */
export const firstAid: Theme = {
  ...relapse,
  shape: { ...relapse.shape, heroes: [2, 4], stock: 0 },
  behaviours: [behaviours.firstAid],
  idle: 0,
  wrong: 0,
  rescuing: 0,
  turns: 11,
  growths: 0,
  stage(input, dice, referee) {
    makeSickbed(input, dice, referee);
    const heroes = (heroesOf(input) ?? []).toSorted((a, b) => b.hp - a.hp);
    fixOrder(input, [...input.start.mobs, ...heroes]);
    if (referee.applies(rules.modifier)) return;
    // The bleedout then shows what modifier the engine gives the score that the check uses.
    const score = dice.pick([4, 10, 14, 18, 18]);
    for (const { stats } of heroes) Object.assign(stats, { con: score, int: score });
    // A second medic is as poor at it as the others are good, or the other way round.
    const second = heroes[1];
    if (second && second.hp > 1) second.stats.int = 22 - score;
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

/** The same, with a medic who lasts long enough to bring that hero back first. */
export const vainAid: Theme = {
  ...lastAid,
  behaviours: [aidInStages],
  turns: 8,
  stage(input, dice, referee) {
    lastAid.stage?.(input, dice, referee);
    const [medic] = (heroesOf(input) ?? []).toSorted((a, b) => b.maxHp - a.maxHp);
    if (medic) medic.hp = 15;
  },
};

/** A victory while a hero is down, bleeding or stable. */
export const dearVictory: Theme = {
  ...lastAid,
  shape: { ...lastAid.shape, heroes: [2, 3], mobHp: [1], stored: 0.7 },
  behaviours: [behaviours.melee, behaviours.melee, behaviours.sureAid],
  turns: 4,
  stage(input, dice, referee) {
    firstAid.stage?.(input, dice, referee);
    for (const hero of heroesOf(input) ?? []) delete hero.movementPerTurn;
  },
};
