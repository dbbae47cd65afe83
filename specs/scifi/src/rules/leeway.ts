import type { ScifiParameters } from '../messages/index.js';

// What a clause needs in order to say which of its derived mistakes stay within a tolerance.

/** How far a derived mistake is from a number. */
export function slipOf(value: number): number {
  return Number.isInteger(value) ? 1 : value / 10;
}

/** The mistakes of a timer's length that no whole tick shows. */
export function withinATick(seconds: number, p: ScifiParameters): Record<string, string> {
  const ticks = (sign: number): number =>
    Math.max(0, seconds + sign * slipOf(seconds)) * p.ticksPerSecond;
  const whole = (sign: number): number => Math.ceil(ticks(sign) - 1e-6);
  const why = 'A timer may end a tick early or late.';
  return {
    ...(whole(1) <= whole(0) + 2 && { 'is too high': why }),
    ...(whole(-1) === whole(0) && { 'is too low': why }),
  };
}
