import { EPSILON } from './geometry.js';
import type { Match, Timer } from './match.js';

export function startTimer({ rules, take, tick }: Match, seconds: number): Timer {
  const exact = seconds * rules.ticksPerSecond;
  const up = Math.ceil(exact - EPSILON);
  const down = Math.floor(exact + EPSILON);
  const whole = { roundedUp: up, roundedDown: down, tickEarly: up - 1, tickLate: down + 1 };
  const ticks = seconds > 0 ? Math.max(1, whole[take.timers]) : 0;
  return { until: tick + ticks, shown: tick + Math.min(ticks, exact) };
}

export const running = <T extends { until: number }>(match: Match, timer?: T): T | undefined =>
  timer && match.tick < timer.until ? timer : undefined;

export function milliseconds({ rules, take }: Match, ticks: number): number {
  const exact = (ticks * 1000) / rules.ticksPerSecond;
  if (take.timeMs === 'exact') return exact;
  return take.timeMs === 'rounded' ? Math.round(exact) : Math.floor(exact);
}
