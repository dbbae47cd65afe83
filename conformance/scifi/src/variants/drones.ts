import {
  defaultSteps as base,
  distance,
  isAlive,
  turnBetween,
  type DroneState,
  type UnitState,
} from '@rulewright/engine-scifi';
import { withoutWalls } from '../faults/patches.js';
import { metersToCircle } from './rays.js';
import type { ScifiVariant } from './variant.js';

const SPIN_UP_SECONDS = 1;
const SLOW_METERS_PER_SECOND = 2;
const SLOW_LIFETIME_SECONDS = 25;
const FUSE_SECONDS = 1;
const ROTOR_RADIUS_METERS = 0.25;

/** The tick in which each drone with a lit fuse explodes. */
const fuses = new WeakMap<DroneState, number>();

function degreesOffCentre(owner: UnitState, unit: UnitState): number {
  const bearing = (Math.atan2(unit.x - owner.x, owner.y - unit.y) * 180) / Math.PI;
  return Math.abs(turnBetween(owner.upperBodyFacingDegrees, bearing));
}

export const drones: ScifiVariant[] = [
  {
    id: 'blast-weakens-outwards',
    reading:
      'A blast does its full damage at the centre and a quarter at the rim. The source says who is damaged, and not how much.',
    steps: {
      explode(state, drone) {
        const { droneBlastDamage, droneBlastRadiusMeters } = state.parameters;
        state.hits.push({ actionId: drone.actionId, position: { x: drone.x, y: drone.y } });
        for (const victim of base.blastVictims(state, drone)) {
          const share = 1 - (0.75 * distance(drone, victim)) / droneBlastRadiusMeters;
          base.damage(state, victim, droneBlastDamage * share);
        }
      },
    },
  },
  {
    id: 'blast-reaches-edges',
    reading:
      'A blast damages every body that it touches. The source does not say to which point its radius is measured.',
    steps: {
      blastVictims: (state, drone) =>
        state.units.filter(
          (unit) =>
            isAlive(unit) &&
            distance(drone, unit) - unit.radiusMeters <= state.parameters.droneBlastRadiusMeters,
        ),
    },
  },
  {
    id: 'lock-on-by-bearing',
    reading:
      'A drone locks on to the visible enemy that is most nearly straight ahead. The source does not choose among several.',
    steps: {
      lockOnTarget: (state, owner) =>
        base
          .unitsInSight(state, owner)
          .filter((unit) => base.isPrey(state, owner, unit))
          .sort((one, other) => degreesOffCentre(owner, one) - degreesOffCentre(owner, other))[0],
    },
  },
  {
    id: 'drones-fall-with-owner',
    reading:
      'The drones of an eliminated unit drop without a blast. The source does not say what becomes of them.',
    steps: { flyDrone: (state, drone) => isAlive(drone.owner) && base.flyDrone(state, drone) },
  },
  {
    id: 'drones-fly-high-and-self-destruct',
    reading:
      'A drone flies over walls, and explodes when its time is up. The source leaves its route and trigger open.',
    declared: { dronesPerUnit: 3, droneBlastRadiusMeters: 2, droneBlastDamage: 15 },
    steps: {
      flyTowards: (state, drone, goal) => base.flyTowards(withoutWalls(state), drone, goal),
      nextFrontier: (state, drone, scouted) =>
        base.nextFrontier(withoutWalls(state), drone, scouted),
      flyDrone(state, drone) {
        if (state.tick < drone.endsAt) return base.flyDrone(state, drone);
        base.explode(state, drone);
        return false;
      },
    },
  },
  {
    id: 'blast-sets-off-drones',
    reading:
      'A blast sets off every other drone within its radius, in the same tick. The source does not say what triggers an explosion.',
    steps: {
      flyDrones(state) {
        const known = state.hits.length;
        base.flyDrones(state);
        const isInBlast = (drone: DroneState): boolean =>
          state.hits
            .slice(known)
            .some(
              ({ position }) =>
                position && distance(position, drone) <= state.parameters.droneBlastRadiusMeters,
            );
        for (let next = state.drones.find(isInBlast); next; next = state.drones.find(isInBlast)) {
          state.drones.splice(state.drones.indexOf(next), 1);
          base.explode(state, next);
        }
      },
    },
  },
  {
    id: 'slow-drones-with-a-fuse',
    reading:
      'A drone spins up in place for a second, flies at 2 m/s, and explodes a second after it has reached its target. The source gives it no speed and no trigger.',
    steps: {
      launchDrone: (state, owner, actionId, headingDegrees) =>
        Object.assign(base.launchDrone(state, owner, actionId, headingDegrees), {
          armedAt: base.tickAfter(state, SPIN_UP_SECONDS),
          endsAt: base.tickAfter(state, SLOW_LIFETIME_SECONDS),
        }),
      flyTowards(state, drone, goal) {
        // A drone that spins up is not stuck, so it keeps its waypoint.
        if (state.tick < drone.armedAt) return 1;
        const stride = SLOW_METERS_PER_SECOND / state.parameters.ticksPerSecond;
        const before = distance(drone, goal);
        const share = Math.min(1, stride / before);
        base.flyTowards(state, drone, {
          x: drone.x + (goal.x - drone.x) * share,
          y: drone.y + (goal.y - drone.y) * share,
        });
        return (before - distance(drone, goal)) / stride;
      },
      isTriggered(state, drone) {
        if (!fuses.has(drone) && base.isTriggered(state, drone))
          fuses.set(drone, base.tickAfter(state, FUSE_SECONDS));
        return state.tick >= (fuses.get(drone) ?? Infinity);
      },
    },
  },
  {
    id: 'drones-can-be-shot-down',
    reading:
      "A shot destroys an enemy's drone in its way, with no blast, and flies on. The source does not list what a projectile collides with.",
    steps: {
      flyShot(state, shot) {
        const { origin, direction, flownMeters } = shot;
        const from = {
          x: origin.x + direction.x * flownMeters,
          y: origin.y + direction.y * flownMeters,
        };
        const stretch = Math.min(shot.metersPerTick, shot.rangeMeters - flownMeters);
        state.drones = state.drones.filter((drone) => {
          if (drone.owner.team === shot.owner.team) return true;
          const radiusMeters = ROTOR_RADIUS_METERS + state.parameters.projectileRadiusMeters;
          const meters = metersToCircle(from, direction, { ...drone, radiusMeters });
          return meters > stretch || !!base.firstStruck(state, shot, flownMeters + meters);
        });
        return base.flyShot(state, shot);
      },
    },
  },
];
