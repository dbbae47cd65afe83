import type { Point } from '@rulewright/spec-scifi/messages';
import { distance } from '../geometry/points.js';
import type { Terrain } from '../geometry/terrain.js';
import type { DroneState, State } from '../state/state.js';

const SECTORS_PER_SIDE = 8;
const LEAST_PROGRESS = 0.25;

/** Flies a drone towards ground that its team's drones have not covered. */
export function scout(state: State, drone: DroneState): void {
  const { steps, terrain } = state;
  const scouted = state.scouted.get(drone.owner.team) ?? new Set();
  state.scouted.set(drone.owner.team, scouted);
  scouted.add(sectorAt(terrain, drone));
  drone.waypoint ??= steps.nextFrontier(state, drone, scouted);
  if (!drone.waypoint) {
    // With nothing new in view, the team starts its survey again.
    scouted.clear();
  } else if (steps.flyTowards(state, drone, drone.waypoint) < LEAST_PROGRESS) {
    // A sector that cannot be reached counts as covered, or it would be picked for ever.
    scouted.add(sectorAt(terrain, drone.waypoint));
    drone.waypoint = undefined;
  }
}

/** The middle of the nearest sector that is not yet covered and that the drone can see. */
export function nextFrontier(
  state: State,
  drone: DroneState,
  scouted: ReadonlySet<number>,
): Point | undefined {
  let nearest: Point | undefined;
  for (let sector = 0; sector < SECTORS_PER_SIDE ** 2; sector++) {
    if (scouted.has(sector)) continue;
    const middle = middleOf(state.terrain, sector);
    if (nearest && distance(drone, middle) >= distance(drone, nearest)) continue;
    if (state.steps.isLineClear(state, drone, middle)) nearest = middle;
  }
  return nearest;
}

function sectorAt(terrain: Terrain, { x, y }: Point): number {
  const index = (share: number): number =>
    Math.min(Math.max(Math.floor(share * SECTORS_PER_SIDE), 0), SECTORS_PER_SIDE - 1);
  return index(y / terrain.heightMeters) * SECTORS_PER_SIDE + index(x / terrain.widthMeters);
}

function middleOf(terrain: Terrain, sector: number): Point {
  return {
    x: (((sector % SECTORS_PER_SIDE) + 0.5) * terrain.widthMeters) / SECTORS_PER_SIDE,
    y: ((Math.floor(sector / SECTORS_PER_SIDE) + 0.5) * terrain.heightMeters) / SECTORS_PER_SIDE,
  };
}
