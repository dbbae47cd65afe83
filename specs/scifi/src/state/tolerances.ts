import type { ScifiParameters } from '../parameters.js';

/** How far a right answer may be from the numbers that the rules give. */
export const TOLERANCE = {
  /** A reserve in one tick, and over any stretch of ticks. */
  energy: 1e-4,
  /** What each tick with a gain or a cost adds to that, over a stretch. */
  energyPerBusyTick: 1e-5,
  /** A reserve, over a whole idle stretch. */
  idleEnergy: 1e-6,
  /** A number in a frame, which may have two decimals. */
  reported: 0.0051,
  meters: 1e-3,
  degrees: 0.01,
  /** A line that passes a wall's corner this closely may be cut or not. */
  cornerMeters: 0.05,
  moveSeconds: 0.25,
  /** What an error in two positions makes of a speed. */
  metersPerSecond: 0.06,
  /** The share by which a settled velocity may differ from the one asked for. */
  velocityShare: 0.1,
} as const;

/** The ticks a second for which tolerances and counts of ticks are written. */
const USUAL_RATE = 30;

const haste = (p: ScifiParameters): number => Math.max(1, p.ticksPerSecond / USUAL_RATE);

/** A count of ticks, raised for an edition that ticks faster than usual so that it lasts as long. */
export function stretched(ticks: number, p: ScifiParameters): number {
  return Math.ceil(ticks * haste(p));
}

/** What an error in two positions, one tick apart, makes of a speed. */
export function speedTolerance(p: ScifiParameters): number {
  return TOLERANCE.metersPerSecond * haste(p);
}

/** A share, as a sentence gives it. */
export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
