import { expect, test } from 'vitest';
import { EngineCopy } from './engines/engine-copy.js';
import { Sample } from './cases/sample.js';

test('a copy of an engine forgets the middle of a long run, even while its histories are held', async () => {
  const connection = { request: async () => ({ kind: 'result' }) };
  const copy = new EngineCopy(connection, 'r', () => undefined);
  const padding = 'x'.repeat(2 ** 20);
  const histories = [];
  for (let n = 0; n < 100; n++) {
    await copy.run([n, padding], 1);
    histories.push(copy.history());
  }
  const numbers = (n) => histories[n]().map(([number]) => number);
  expect(numbers(2)).toEqual([0, 1, 2]);
  expect(numbers(60)).toEqual([]);
  expect(numbers(98).slice(-3)).toEqual([96, 97, 98]);
  expect(numbers(99).length).toBeLessThan(20);
});

test('a sample of an endless run stays small, and spreads over all of it', () => {
  const sample = new Sample(100, Infinity);
  for (let index = 0; index < 100_000; index++) sample.offer(index, index);
  const kept = sample.backward();
  expect(kept.length).toBeLessThanOrEqual(200);
  expect(new Set(kept.map((index) => Math.floor(index / 10_000))).size).toBe(10);
});
