import type { ScifiParameters } from '../parameters.js';
import { TOLERANCE } from './tolerances.js';

/** The ticks a second for which tolerances and counts of ticks are written. */
const USUAL_RATE = 30;

const haste = (rules: ScifiParameters): number => Math.max(1, rules.ticksPerSecond / USUAL_RATE);

/** The ticks that last at least as long as so many do at the usual rate, and are no fewer. */
export function stretched(ticks: number, rules: ScifiParameters): number {
  return Math.ceil(ticks * haste(rules));
}

/** What an error in two positions, one tick apart, makes of a speed. */
export function speedTolerance(rules: ScifiParameters): number {
  return TOLERANCE.metersPerSecond * haste(rules);
}
