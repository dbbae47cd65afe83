import type { Maybe } from './maybe.js';

/** Something that lasts for a number of ticks. */
export interface Timer {
  /** The tick in which it started. */
  readonly from: number;
  /** Its length, which need not be whole. */
  readonly ticks: number;
  /** Whether an engine may never have started it. */
  readonly doubtful?: boolean;
}

/** Whether a timer runs while the commands of a tick resolve. It may end a tick early or late. */
export function isRunning(timer: Timer | undefined, tick: number): Maybe {
  if (!timer || timer.ticks === 0) return false;
  const elapsed = tick - timer.from;
  if (elapsed >= timer.ticks + 1 - 1e-6) return false;
  return elapsed < timer.ticks - 1 - 1e-6 && !timer.doubtful ? true : 'maybe';
}

/** Whether it runs later in that tick, when an engine may have counted the tick off. */
export function isStillRunning(timer: Timer | undefined, tick: number): Maybe {
  const now = isRunning(timer, tick);
  return now === true && isRunning(timer, tick + 1) !== true ? 'maybe' : now;
}

/** Whether a timer is too short to be surely running in any later tick. Only its end can be seen. */
export function isFleeting(timer: Timer | undefined): boolean {
  return timer !== undefined && isRunning(timer, timer.from + 1) !== true && !timer.doubtful;
}
