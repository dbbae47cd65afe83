import { EPSILON } from '../geometry/points.js';
import type { State, UnitState } from '../state/state.js';

/** The first tick in which a timer that starts in this one has run out. */
export function tickAfter(state: State, seconds: number): number {
  if (seconds <= 0) return state.tick;
  return state.tick + Math.max(1, Math.ceil(seconds * state.parameters.ticksPerSecond - EPSILON));
}

/** The time at which a tick starts. */
export function timeMsAt(state: State, tick: number): number {
  return (tick * 1000) / state.parameters.ticksPerSecond;
}

/** Ends what has run its time, before the commands of a tick. */
export function expireTimers(state: State): void {
  const { steps } = state;
  for (const unit of state.units) {
    steps.expireMove(state, unit);
    steps.expireScan(state, unit);
    steps.expireShield(state, unit);
  }
}

/** Ends a move at the end of its lifetime. */
export function expireMove(state: State, unit: UnitState): void {
  if (unit.move && state.tick >= unit.move.endsAt) unit.move = undefined;
}

/** Ends a scan at the end of its duration. */
export function expireScan(state: State, unit: UnitState): void {
  if (unit.scan && state.tick >= unit.scan.endsAt) unit.scan = undefined;
}

/** Drops what is left of a shield, with no refund. */
export function expireShield(state: State, unit: UnitState): void {
  if (state.tick >= unit.shieldEndsAt) unit.shield = 0;
}
