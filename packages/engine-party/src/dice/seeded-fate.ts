import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { Dice } from './dice.js';

/** Every die's sides divide this, so one value serves any die without bias. */
const FATE_VALUES = 120;

interface Pool {
  generator: RandomGenerator;
  values: number[];
}

/**
 * Makes dice with one endless fate pool for each entity. A roll depends only on the 32-bit seed, the
 * `fatePoolId` and the `fatePoolIndex`, so a resumed combat needs nothing but the same seed. Give
 * each combat a seed of its own, and keep it from the players.
 */
export function seededFate(seed: number): Dice {
  const pools = new Map<string, Pool>();
  return {
    roll({ fatePoolId, fatePoolIndex, sides }): number {
      const pool = pools.get(fatePoolId) ?? openPool(seed, fatePoolId);
      pools.set(fatePoolId, pool);
      while (pool.values.length <= fatePoolIndex) {
        pool.values.push(uniformInt(pool.generator, 0, FATE_VALUES - 1));
      }
      return ((pool.values[fatePoolIndex] ?? 0) % sides) + 1;
    },
  };
}

function openPool(seed: number, poolId: string): Pool {
  let generator = mixedGenerator(seed);
  for (let index = 0; index < poolId.length; index++) {
    generator = mixedGenerator(generator.next() ^ poolId.charCodeAt(index));
  }
  return { generator, values: [] };
}

function mixedGenerator(seed: number): RandomGenerator {
  const generator = xoroshiro128plus(seed);
  // Without a jump, similar seeds begin with similar values.
  generator.jump();
  return generator;
}
