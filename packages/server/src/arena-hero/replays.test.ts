import { afterEach, expect, test, vi } from 'vitest';
import { Replays } from './replays.js';

const answer = { accepted: true, tick: 1, source: 'AGENT', received_at: '' };
afterEach(() => void vi.useRealTimers());

test('a scope that is full forgets its own oldest key', () => {
  const replays = new Replays(2);
  replays.add('blue', 'a', 'bytes', answer);
  for (const key of ['a', 'b', 'c']) replays.add('red', key, 'bytes', answer);
  expect(['a', 'b', 'c'].filter((key) => replays.find('red', key))).toEqual(['b', 'c']);
  expect(replays.find('blue', 'a').answer).toBe(answer);
});

test('a key lasts seven days', () => {
  vi.useFakeTimers();
  const replays = new Replays(2);
  replays.add('red', 'a', 'bytes', answer);
  vi.advanceTimersByTime(7 * 86_400_000 - 1);
  expect(replays.find('red', 'a')).toBeDefined();
  vi.advanceTimersByTime(1);
  expect(replays.find('red', 'a')).toBeUndefined();
});
