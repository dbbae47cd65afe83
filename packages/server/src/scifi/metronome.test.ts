import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { startMetronome } from './metronome.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('whole milliseconds make 30 beats a second, with no drift', () => {
  const beat = vi.fn();
  const stop = startMetronome(30, beat);
  vi.advanceTimersByTime(600_010);
  expect(beat).toHaveBeenCalledTimes(18_000);
  stop();
  vi.advanceTimersByTime(1000);
  expect(beat).toHaveBeenCalledTimes(18_000);
});

test('after a minute of standstill it makes up for one second', () => {
  const beat = vi.fn();
  startMetronome(10, beat);
  const { now } = performance;
  vi.spyOn(performance, 'now').mockImplementation(() => now.call(performance) + 60_000);
  vi.advanceTimersByTime(150);
  expect(beat).toHaveBeenCalledTimes(1 + 10);
});
