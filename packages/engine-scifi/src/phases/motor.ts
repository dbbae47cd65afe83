import type { Point } from '@rulewright/spec-scifi/messages';
import { turnBetween, wrapDegrees } from '../geometry/compass.js';
import { distance, lengthOf, limited, offset, scaled, shifted } from '../geometry/points.js';
import { type Contact, deflected } from '../geometry/slide.js';
import type { Move, State, UnitState } from '../state/state.js';

const TURN_DEGREES_PER_SECOND = 360;

/** The move that a unit thrusts for. A move at speed 0 only brakes. */
export function activeMove(_state: State, unit: UnitState): Move | undefined {
  return unit.move && unit.move.speedMetersPerSecond > 0 ? unit.move : undefined;
}

/** The velocity that the motor works towards. */
export function wantedVelocity(state: State, unit: UnitState): Point {
  const move = state.steps.activeMove(state, unit);
  if (!move) return { x: 0, y: 0 };
  return scaled(move.direction, move.speedMetersPerSecond / state.steps.towDrag(state, unit));
}

/** The most that the motor can change the velocity by in one tick. */
export function mostSpeedChange(state: State, unit: UnitState): number {
  const { accelerationMps2, ticksPerSecond } = state.parameters;
  return accelerationMps2 / ticksPerSecond / state.steps.towDrag(state, unit);
}

/** Runs the motor for one tick, and tells the share of its force that it used. */
export function accelerate(state: State, unit: UnitState): number {
  const wanted = state.steps.wantedVelocity(state, unit);
  const most = state.steps.mostSpeedChange(state, unit);
  const change = offset(unit.velocity, wanted);
  const needed = lengthOf(change);
  unit.velocity = needed <= most ? wanted : shifted(unit.velocity, limited(change, most));
  return Math.min(1, needed / most);
}

/**
 * The share of the motor's force that goes into what holds the unit back. It does not depend on the
 * speed asked for, since a stalled motor strains as hard for a slow move as for a fast one.
 */
export function strain(state: State, unit: UnitState, contacts: readonly Contact[]): number {
  const move = state.steps.activeMove(state, unit);
  return move ? Math.min(1, distance(move.direction, deflected(move.direction, contacts))) : 0;
}

/** The price of one tick at a share of the motor's force. */
export function motorCost(state: State, _unit: UnitState, share: number): number {
  return state.parameters.motorEnergyCost * share;
}

/** Swings the lower body towards the heading. Thrust does not wait for it. */
export function turnLowerBody(state: State, unit: UnitState): void {
  const move = state.steps.activeMove(state, unit);
  if (!move) return;
  const most = TURN_DEGREES_PER_SECOND / state.parameters.ticksPerSecond;
  const turn = turnBetween(unit.lowerBodyFacingDegrees, move.headingDegrees);
  unit.lowerBodyFacingDegrees =
    Math.abs(turn) <= most
      ? move.headingDegrees
      : wrapDegrees(unit.lowerBodyFacingDegrees + Math.sign(turn) * most);
}
