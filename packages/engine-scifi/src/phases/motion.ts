import type { Point } from '@rulewright/spec-scifi/messages';
import { distance, lengthOf, scaled } from '../geometry/points.js';
import { type Contact, deflected, slide } from '../geometry/slide.js';
import type { BodyState, State, UnitState } from '../state/state.js';
import { isLivingUnit } from '../state/units.js';

const LEAST_BLOCKING_STRAIN = 1e-6;
const LEAST_OVERLAP_METERS = 1e-6;

/** Moves every body by one tick. */
export function moveBodies(state: State): void {
  const { steps } = state;
  for (const body of steps.motionOrder(state)) {
    if (isLivingUnit(body)) steps.driveUnit(state, body);
    else if (body.holder) steps.advanceBody(state, body, { x: 0, y: 0 });
  }
}

/** The bodies that may move, with cargo after its holder so that it follows in the same tick. */
export function motionOrder(state: State): readonly BodyState[] {
  if (!state.units.some((unit) => unit.tether)) return state.units;
  const order = new Set<BodyState>();
  // Units that tow each other in a ring have no leader, and come in the second pass.
  for (const first of [...state.units.filter((unit) => !unit.holder), ...state.units]) {
    let body: BodyState | undefined = first;
    while (body && !order.has(body)) {
      order.add(body);
      body = body.kind === 'unit' ? body.tether?.cargo : undefined;
    }
  }
  return [...order];
}

/** Runs a living unit's motor, moves it and charges it. */
export function driveUnit(state: State, unit: UnitState): void {
  const { steps, parameters } = state;
  unit.blocked = false;
  if (!unit.move && !unit.holder && unit.velocity.x === 0 && unit.velocity.y === 0) return;
  steps.turnLowerBody(state, unit);
  const thrust = steps.accelerate(state, unit);
  const step = scaled(unit.velocity, 1 / parameters.ticksPerSecond);
  const contacts = steps.advanceBody(state, unit, step);
  unit.velocity = deflected(unit.velocity, contacts);
  unit.blocked = steps.isBlocked(state, unit, contacts);
  const share = Math.max(thrust, steps.strain(state, unit, contacts));
  steps.drain(state, unit, steps.motorCost(state, unit, share) + steps.towCost(state, unit));
}

/** Whether a wall or an edge takes any of a move's thrust. */
export function isBlocked(state: State, unit: UnitState, contacts: readonly Contact[]): boolean {
  const terrain = contacts.filter((contact) => contact.isTerrain);
  return terrain.length > 0 && state.steps.strain(state, unit, terrain) > LEAST_BLOCKING_STRAIN;
}

/** Moves a body by its own step and the pull of a tether, and tells what held it back. */
export function advanceBody(state: State, body: BodyState, step: Point): readonly Contact[] {
  const { steps } = state;
  const pull = steps.tetherPull(state, body, step);
  if (!pull) return steps.displace(state, body, step);
  return [pull.contact, ...steps.displace(state, body, pull.step)];
}

/** Moves a body as far as walls and other bodies let it. It never pushes them. */
export function displace(state: State, body: BodyState, step: Point): readonly Contact[] {
  const length = lengthOf(step);
  if (length === 0) return [];
  const obstacles = state.grid
    .near(body, body.radiusMeters + 2 * length)
    .filter((other) => other !== body && state.steps.obstructs(state, other, body));
  const { to, contacts } = slide(state.terrain, obstacles, body, step);
  state.grid.move(body, to);
  return contacts;
}

/**
 * Whether one body stops another. A unit steps over its own cargo, so that it can leave in any
 * direction, and two that overlap after a release are free to part.
 */
export function obstructs(_state: State, other: BodyState, mover: BodyState): boolean {
  if (other.holder === mover || mover.holder === other) return false;
  return distance(other, mover) > other.radiusMeters + mover.radiusMeters - LEAST_OVERLAP_METERS;
}
