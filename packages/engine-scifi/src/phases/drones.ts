import type { Point } from '@rulewright/spec-scifi/messages';
import { vectorOf } from '../geometry/compass.js';
import { distance, limited, offset, shifted } from '../geometry/points.js';
import { slide } from '../geometry/slide.js';
import type { DroneState, State, UnitState } from '../state/state.js';
import { isAlive, isLivingUnit } from '../state/units.js';

/** No larger than the smallest unit, so that a drone fits wherever its owner stands. */
const RADIUS_METERS = 0.1;
const SPEED_METERS_PER_SECOND = 5;
const FIRST_LEG_METERS = 5;
const SENSOR_METERS = 4;
const TRIGGER_METERS = 0.5;
const ARMING_SECONDS = 0.5;
const LIFETIME_SECONDS = 12;

/** Starts a drone over its owner, bound in the direction of its launch. */
export function launchDrone(
  state: State,
  owner: UnitState,
  actionId: string,
  headingDegrees: number,
): DroneState {
  state.dronesLaunched += 1;
  const drone: DroneState = {
    id: `drone-${state.dronesLaunched}`,
    actionId,
    owner,
    x: owner.x,
    y: owner.y,
    radiusMeters: RADIUS_METERS,
    armedAt: state.steps.tickAfter(state, ARMING_SECONDS),
    endsAt: state.steps.tickAfter(state, LIFETIME_SECONDS),
    target: undefined,
    waypoint: shifted(owner, vectorOf(headingDegrees), FIRST_LEG_METERS),
  };
  state.drones.push(drone);
  return drone;
}

/** Moves every drone by one tick. */
export function flyDrones(state: State): void {
  if (state.drones.length === 0) return;
  state.drones = state.drones.filter((drone) => state.steps.flyDrone(state, drone));
}

/** Chases or scouts for one tick, and tells whether the drone flies on. A spent one just drops. */
export function flyDrone(state: State, drone: DroneState): boolean {
  const { steps } = state;
  if (state.tick >= drone.endsAt) return false;
  drone.target = steps.droneTarget(state, drone);
  if (drone.target) steps.flyTowards(state, drone, drone.target);
  else steps.scout(state, drone);
  if (!steps.isTriggered(state, drone)) return true;
  steps.explode(state, drone);
  return false;
}

/** A drone keeps its target while that lives. Once armed, it finds another by itself. */
export function droneTarget(state: State, drone: DroneState): UnitState | undefined {
  const { steps } = state;
  if (drone.target && isAlive(drone.target)) return drone.target;
  if (state.tick < drone.armedAt) return undefined;
  const sensed = state.grid
    .near(drone, SENSOR_METERS)
    .filter(isLivingUnit)
    .filter(
      (unit) => distance(drone, unit) <= SENSOR_METERS && steps.isLineClear(state, drone, unit),
    );
  return steps.nearestPrey(state, drone.owner, drone, sensed);
}

/** Whether an owner's drones may go after a unit. */
export function isPrey(_state: State, owner: UnitState, unit: UnitState): boolean {
  return unit.team !== owner.team && isAlive(unit);
}

/** The candidate nearest to a point that an owner's drones may go after. */
export function nearestPrey(
  state: State,
  owner: UnitState,
  from: Point,
  candidates: readonly UnitState[],
): UnitState | undefined {
  let nearest: UnitState | undefined;
  for (const unit of candidates) {
    if (!state.steps.isPrey(state, owner, unit)) continue;
    if (!nearest || distance(from, unit) < distance(from, nearest)) nearest = unit;
  }
  return nearest;
}

/** Flies over bodies and along walls, and tells the share of a full step that was gained. */
export function flyTowards(state: State, drone: DroneState, goal: Point): number {
  const stride = SPEED_METERS_PER_SECOND / state.parameters.ticksPerSecond;
  const before = distance(drone, goal);
  const { to } = slide(state.terrain, [], drone, limited(offset(drone, goal), stride));
  drone.x = to.x;
  drone.y = to.y;
  return (before - distance(drone, goal)) / stride;
}

/** Whether a drone is armed and upon its target. */
export function isTriggered(state: State, drone: DroneState): boolean {
  const { target } = drone;
  return !!target && state.tick >= drone.armedAt && distance(drone, target) <= TRIGGER_METERS;
}

/** Records a blast and deals its damage. */
export function explode(state: State, drone: DroneState): void {
  const { steps, parameters } = state;
  state.hits.push({ actionId: drone.actionId, position: { x: drone.x, y: drone.y } });
  for (const victim of steps.blastVictims(state, drone)) {
    steps.damage(state, victim, parameters.droneBlastDamage);
  }
}

/** Every living unit whose centre is within the blast, whatever its team or cover. */
export function blastVictims(state: State, drone: DroneState): UnitState[] {
  const radius = state.parameters.droneBlastRadiusMeters;
  return state.units.filter((unit) => isAlive(unit) && distance(drone, unit) <= radius);
}
