import type { Point } from '@rulewright/spec-scifi/messages';
import { RADIANS_PER_DEGREE, vectorOf } from '../geometry/compass.js';
import { dot, offset, shifted } from '../geometry/points.js';
import { freeRun } from '../geometry/terrain.js';
import type { ShotState, State, UnitState } from '../state/state.js';
import { isAlive } from '../state/units.js';

const MUZZLE_HEIGHT_METERS = 1;
const UNIT_HEIGHT_METERS = 1.8;

/** A shot, as it is fired. */
export interface Launch {
  readonly actionId: string;
  readonly headingDegrees: number;
  readonly elevationDegrees: number;
  readonly energyAmount: number;
}

/** Starts a shot at the shooter's centre. */
export function launchShot(state: State, owner: UnitState, launch: Launch): void {
  const { steps, parameters } = state;
  const origin = { x: owner.x, y: owner.y };
  const direction = vectorOf(launch.headingDegrees);
  const groundShare = Math.cos(launch.elevationDegrees * RADIANS_PER_DEGREE);
  state.shots.push({
    actionId: launch.actionId,
    owner,
    origin,
    direction,
    metersPerTick:
      (groundShare * parameters.projectileSpeedMetersPerSecond) / parameters.ticksPerSecond,
    rangeMeters: Math.min(
      steps.rangeToTerrain(state, origin, direction),
      steps.rangeAtElevation(state, launch.elevationDegrees),
    ),
    energyAmount: launch.energyAmount,
    flownMeters: 0,
  });
}

/** How far a shot gets before a wall or an edge stops it. */
export function rangeToTerrain(state: State, origin: Point, direction: Point): number {
  return freeRun(state.terrain, origin, direction);
}

/** How far a shot gets before it is over every head, or in the ground. */
export function rangeAtElevation(_state: State, elevationDegrees: number): number {
  const slope = Math.tan(elevationDegrees * RADIANS_PER_DEGREE);
  const room = slope > 0 ? UNIT_HEIGHT_METERS - MUZZLE_HEIGHT_METERS : MUZZLE_HEIGHT_METERS;
  return room / Math.abs(slope);
}

/** Moves every shot by one tick. */
export function flyShots(state: State): void {
  if (state.shots.length === 0) return;
  state.shots = state.shots.filter((shot) => state.steps.flyShot(state, shot));
}

/** Sweeps one shot along this tick's stretch, and tells whether it flies on. */
export function flyShot(state: State, shot: ShotState): boolean {
  const until = Math.min(shot.flownMeters + shot.metersPerTick, shot.rangeMeters);
  const victim = state.steps.firstStruck(state, shot, until);
  if (victim) state.steps.strike(state, shot, victim);
  shot.flownMeters = until;
  return !victim && until < shot.rangeMeters;
}

/** The first unit that a shot meets before it has flown `until` metres. */
export function firstStruck(state: State, shot: ShotState, until: number): UnitState | undefined {
  const { steps, parameters } = state;
  const half = (until - shot.flownMeters) / 2;
  const middle = shifted(shot.origin, shot.direction, until - half);
  let first: UnitState | undefined;
  let soonest = Infinity;
  for (const body of state.grid.near(middle, half + parameters.projectileRadiusMeters)) {
    if (body.kind !== 'unit' || !steps.canStrike(state, shot, body)) continue;
    const meters = steps.impactMeters(state, shot, body, until);
    if (meters !== undefined && meters < soonest) [first, soonest] = [body, meters];
  }
  return first;
}

/** Whether a unit can stop a shot. Shots pass over corpses, as they do over objects. */
export function canStrike(_state: State, shot: ShotState, unit: UnitState): boolean {
  return unit !== shot.owner && isAlive(unit);
}

/** Where on its line a shot meets a unit, if it touches it on this tick's stretch. */
export function impactMeters(
  state: State,
  shot: ShotState,
  unit: UnitState,
  until: number,
): number | undefined {
  const toUnit = offset(shot.origin, unit);
  const along = dot(toUnit, shot.direction);
  const aside = toUnit.x * shot.direction.y - toUnit.y * shot.direction.x;
  const reach = unit.radiusMeters + state.parameters.projectileRadiusMeters;
  if (along <= 0 || Math.abs(aside) > reach) return undefined;
  const halfChord = Math.sqrt(reach * reach - aside * aside);
  const entry = along - halfChord;
  if (entry > until || along + halfChord < shot.flownMeters) return undefined;
  // A wide shot would otherwise reach through a thin wall.
  const impact = shifted(shot.origin, shot.direction, Math.max(entry, shot.flownMeters));
  return state.steps.isLineClear(state, impact, unit) ? entry : undefined;
}

/** Records a hit and deals its damage. */
export function strike(state: State, shot: ShotState, victim: UnitState): void {
  state.hits.push({ actionId: shot.actionId, targetId: victim.id });
  state.steps.damage(state, victim, state.steps.shotDamage(state, shot, victim));
}

/** The damage of a shot, to friend or foe. */
export function shotDamage(state: State, shot: ShotState, _victim: UnitState): number {
  return shot.energyAmount * state.parameters.projectDamagePerEnergy;
}
