import { diceOf } from '@rulewright/judge';
import { expect, test } from 'vitest';
import { frequenciesIn, sumsOf } from './odds.js';

const draw = (happened, least, most = least) => ({
  clause: 'c',
  field: 'f',
  least,
  most,
  happened,
});
const roll = (draws, choices = '') => ({ draws, choices });

function counted(count, waysOf) {
  const sums = new Map();
  for (let n = 0; n < count; n++)
    for (const [name, amount] of sumsOf(waysOf(n))) sums.set(name, (sums.get(name) ?? 0) + amount);
  return frequenciesIn(sums)[0];
}

function rolled(seed, count, real, least, most) {
  const dice = diceOf(seed);
  return counted(count, () => [roll([draw(dice.chance(real), least, most)])]);
}

const SEEDS = [...Array(5).keys()];

test.each([0.14, 0.15])(
  'a chance of %s passes for 14% to 15%, and rules out other odds',
  (real) => {
    for (const seed of SEEDS) {
      const { isWrong, mistakes } = rolled(seed, 1500, real, 0.14, 0.15);
      expect([isWrong, ...mistakes.map(({ noticed }) => noticed)]).toEqual([false, true, true]);
    }
  },
);

test.each([0, 0.07, 0.3, 1])('a chance of %s fails for 15%', (real) => {
  for (const seed of SEEDS) expect(rolled(seed, 1500, real, 0.15).isWrong).toBe(true);
});

test('a few draws prove nothing, either way', () => {
  const { isWrong, mistakes } = counted(8, () => [roll([draw(true, 0.15)])]);
  expect([isWrong, mistakes.every(({ noticed }) => noticed)]).toEqual([false, false]);
});

test('the chance that a right engine ever fails is below the stated rate', () => {
  // All runs of up to 300 draws, exactly: a run is followed until its count would fail it.
  const [yes, no] = [true, false].map((one) => new Map(sumsOf([roll([draw(one, 0.15)])])));
  const fails = (hits, misses) =>
    frequenciesIn(
      new Map([...yes].map(([name, one]) => [name, hits * one + misses * no.get(name)])),
    )[0].isWrong;
  let [alive, lost] = [[1], 0];
  for (let n = 1; n <= 300; n++)
    alive = [...alive, 0].map((same, hits, old) => {
      const share = 0.85 * same + 0.15 * (old[hits - 1] ?? 0);
      if (share === 0 || !fails(hits, n - hits)) return share;
      lost += share;
      return 0;
    });
  expect(lost).toBeGreaterThan(0);
  expect(lost).toBeLessThan(1e-7);
});

test('an answer that both outcomes explain counts for neither', () => {
  const found = counted(2000, () => [roll([draw(true, 0.15)]), roll([draw(false, 0.15)])]);
  expect(found).toMatchObject({ draws: 0, isWrong: false });
  expect(found.mistakes.map(({ noticed }) => noticed)).toEqual([false, false]);
});

test('an engine is not failed for a draw that another reading explains away', () => {
  const ways = [roll([draw(true, 0.15)], 'one'), roll([], 'other')];
  expect(counted(2000, () => ways).isWrong).toBe(false);
});
