import { type Exchange, type Law, type Mismatch, same } from '@rulewright/spec';
import type { Party } from '@rulewright/spec-party';
import { findingOf, labelOf } from './outcomes.js';
import {
  type Blow,
  blowsOf,
  hasEveryFace,
  hitsMore,
  inOrderOfFaces,
  isOrdinary,
  noWorse,
  sweep,
} from './sweeps.js';
import { HERO, MOB, stepwise, twinOf } from './yard.js';

/** So much more AC shows under any formula. */
const HARDER = 8;
const GREAT = { str: 18, dex: 18, con: 18, int: 18, wis: 18, cha: 18 };

export const thresholds: Law<Party> = {
  id: 'law.thresholds',
  title: 'The d20 and AC decide a hit',
  text: () =>
    `Under any formula, some faces of the d20 hit and hurt, and others miss. With ${HARDER} more AC, fewer ` +
    'hit. A higher face or higher scores never lose a hit or deal less, and a higher face is logged ' +
    'as a higher roll.',
  needs: ['attacks'],
  weight: 1,
  inputs: stepwise((dice, referee) => sweep(dice.between(8, 11), dice, referee)),
  related: (input, dice) => [
    twinOf(input, (hero, mob) => {
      if (dice.chance(0.3)) dice.pick([hero, mob]).stats = GREAT;
      else hero.ac = mob.ac += HARDER;
    }),
  ],
  check([plain, twin], { features }) {
    if (!plain || !twin) return 'idle';
    const found = [HERO, MOB].flatMap((actor) => {
      const [before, after] = [blowsOf(plain, actor), blowsOf(twin, actor)];
      const steady = [inOrderOfFaces(before), inOrderOfFaces(after)];
      if (!hasEveryFace(before) || !hasEveryFace(after))
        return steady.filter(({ length }) => length > 0);
      const armored = twin.input.start.mobs[0]?.ac !== plain.input.start.mobs[0]?.ac;
      return [
        ...steady,
        armored ? dieDecides(actor, before, after) : [],
        armored ? hitsMore(`${actor} against less and more AC`, before, after) : [],
        isGreat(twin, actor) ? after.flatMap((one, n) => noWorse(one, before[n] ?? one)) : [],
        features.has('logs') ? rollsRise(before) : [],
      ];
    });
    return findingOf(found);
  },
};

const isGreat = ({ input: { start } }: Exchange<Party>, actor: string): boolean =>
  [...(start.players ?? []), ...start.mobs].some(
    ({ id, stats }) => id === actor && same(stats, GREAT),
  );

function dieDecides(subject: string, ...sweeps: Blow[][]): Mismatch[] {
  const outcomes = sweeps.map(
    (blows) => new Set(blows.filter(isOrdinary).map(({ isHit }) => isHit)),
  );
  if (outcomes.every(({ size }) => size === 1)) {
    return [
      { subject, field: 'hits and misses', expected: 'by the face', actual: 'the same for all' },
    ];
  }
  const hurts = sweeps.flat().some((one) => one.isHit && isOrdinary(one) && one.damage > 0);
  return hurts ? [] : [{ subject, field: 'damage of a hit', expected: 'above 0', actual: 0 }];
}

/** A total may be kept at 1 or more, so the lowest faces are left out. */
function rollsRise(blows: Blow[]): Mismatch[] {
  const sorted = blows.filter(({ face }) => face > 5).sort((a, b) => a.face - b.face);
  return sorted.slice(1).flatMap(({ step, roll }, n) => {
    const lower = Number(sorted[n]?.roll);
    const mismatch = {
      subject: labelOf(step),
      field: 'roll',
      expected: `above ${lower}`,
      actual: roll,
    };
    return Number(roll) > lower ? [] : [mismatch];
  });
}
