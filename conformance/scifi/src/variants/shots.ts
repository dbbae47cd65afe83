import {
  defaultSteps as base,
  distance,
  isAlive,
  type ShotState,
  type State,
  vectorOf,
} from '@rulewright/engine-scifi';
import type { Point } from '@rulewright/spec-scifi/messages';
import { metersToCircle } from './rays.js';
import type { ScifiVariant } from './variant.js';

const MOST_SHOTS_IN_FLIGHT = 3;
const HEAT_HALF_LIFE_SECONDS = 3;
const RECOIL = { meters: 0.03, metersPerSecond: 0.3 };
const GRAVITY_MPS2 = 9.81;
const MUZZLE_HEIGHT_METERS = 1;
const UNIT_HEIGHT_METERS = 1.8;

const elevations = new WeakMap<ShotState, number>();

/** Splits the speed of a new shot into its level and its vertical part. */
function muzzleSpeeds(state: State, elevationDegrees: number): { forward: number; upward: number } {
  const speed = state.parameters.projectileSpeedMetersPerSecond;
  const radians = (elevationDegrees * Math.PI) / 180;
  return { forward: speed * Math.cos(radians), upward: speed * Math.sin(radians) };
}

/** Tells how far a shot has flown once a share of this tick has passed. */
function flownAt(shot: ShotState, share: number): number {
  return shot.flownMeters + share * shot.metersPerTick;
}

/** Gives the vector from one shot to another once a share of this tick has passed. */
function gapAt(one: ShotState, other: ShotState, share: number): Point {
  const along = (axis: 'x' | 'y', shot: ShotState): number =>
    shot.origin[axis] + shot.direction[axis] * flownAt(shot, share);
  return { x: along('x', other) - along('x', one), y: along('y', other) - along('y', one) };
}

/** Tells whether two shots touch in this tick, before anything else stops either. */
function meet(state: State, one: ShotState, other: ShotState): boolean {
  const [start, end] = [gapAt(one, other, 0), gapAt(one, other, 1)];
  const closing = start.x * (start.x - end.x) + start.y * (start.y - end.y);
  const share = closing > 0 ? Math.min(1, closing / distance(start, end) ** 2) : 0;
  const { x, y } = gapAt(one, other, share);
  return (
    Math.hypot(x, y) <= 2 * state.parameters.projectileRadiusMeters &&
    [one, other].every((shot) => {
      const meters = flownAt(shot, share);
      return meters < shot.rangeMeters && !base.firstStruck(state, shot, meters);
    })
  );
}

export const shots: ScifiVariant[] = [
  {
    id: 'damage-falls-with-distance',
    reading:
      'A shot keeps half of its damage over a whole diagonal, for friend and foe alike. The source has no formula for damage.',
    steps: {
      shotDamage: (state, shot, victim) =>
        base.shotDamage(state, shot, victim) *
        (1 - distance(shot.origin, victim) / state.terrain.diagonalMeters / 2),
    },
  },
  {
    id: 'damage-by-square-root',
    reading:
      'Damage grows with the root of the energy, and is 10 for a shot of 10. The source does not say that it is proportional.',
    steps: { shotDamage: (_state, shot) => Math.sqrt(10 * shot.energyAmount) },
  },
  {
    id: 'shots-burn-out',
    reading:
      'A shot is gone after a second and a half. The source gives a projectile no range or lifetime.',
    declared: { projectileSpeedMetersPerSecond: 8 },
    steps: {
      rangeAtElevation: (state, elevation) =>
        Math.min(
          base.rangeAtElevation(state, elevation),
          1.5 *
            state.parameters.projectileSpeedMetersPerSecond *
            Math.cos((elevation * Math.PI) / 180),
        ),
    },
  },
  {
    id: 'corpses-and-objects-are-cover',
    reading:
      'A corpse or an object stops a shot, with no hit. The source does not list what a projectile collides with.',
    steps: {
      flyShot(state, shot) {
        const cover = [...state.objects, ...state.units.filter((unit) => !isAlive(unit))];
        const entries = cover
          .filter((body) => body !== shot.owner)
          .map((body) => metersToCircle(shot.origin, shot.direction, body))
          .filter((meters) => meters >= shot.flownMeters);
        const stretch = { ...shot, rangeMeters: Math.min(shot.rangeMeters, ...entries) };
        const fliesOn = base.flyShot(state, stretch);
        shot.flownMeters = stretch.flownMeters;
        return fliesOn;
      },
    },
  },
  {
    id: 'heat-by-energy',
    reading:
      'A shot adds heat in proportion to its energy, the declared heat being that of a shot of 10. The source says only that heat builds up.',
    steps: {
      addHeat: () => undefined,
      launchShot(state, owner, launch) {
        base.launchShot(state, owner, launch);
        const projectHeatPerShot = (state.parameters.projectHeatPerShot * launch.energyAmount) / 10;
        base.addHeat({ ...state, parameters: { ...state.parameters, projectHeatPerShot } }, owner);
      },
    },
  },
  {
    id: 'lock-vents-all-heat',
    reading:
      'A weapon comes out of its lock cold. The source does not say what a lock does to the heat.',
    declared: { projectCoolingPerSecond: 0.5, projectOverheatLockSeconds: 1.5 },
    steps: {
      addHeat(state, unit) {
        base.addHeat(state, unit);
        if (base.isOverheated(state, unit)) unit.heat = 0;
      },
    },
  },
  {
    id: 'cooling-waits-for-a-lull',
    reading:
      'A weapon starts to cool a second after it is ready again. The source has no rule for cooling.',
    steps: {
      coolWeapons(state) {
        const rested = state.units.filter(
          (unit) => state.tick >= unit.projectReadyAt + state.parameters.ticksPerSecond,
        );
        base.coolWeapons({ ...state, units: rested });
      },
    },
  },
  {
    id: 'opposing-shots-cancel',
    reading:
      'Two shots of different teams that touch in flight are both gone, with no hit. The source does not list what a projectile collides with.',
    declared: { projectileRadiusMeters: 0.15 },
    steps: {
      flyShots(state) {
        const spent = new Set<ShotState>();
        for (const shot of state.shots) {
          if (spent.has(shot)) continue;
          const met = state.shots.find(
            (other) =>
              other.owner.team !== shot.owner.team && !spent.has(other) && meet(state, shot, other),
          );
          if (met) spent.add(shot).add(met);
        }
        state.shots = state.shots.filter((shot) => !spent.has(shot));
        base.flyShots(state);
      },
    },
  },
  {
    id: 'shots-end-with-owner',
    reading:
      'The shots of an eliminated unit are removed before they fly any further. The source does not say that a projectile outlives its owner.',
    steps: {
      flyShots(state) {
        state.shots = state.shots.filter((shot) => isAlive(shot.owner));
        base.flyShots(state);
      },
    },
  },
  {
    id: 'oldest-shot-is-recycled',
    reading:
      'Shots are slow, and a unit has at most three in flight, so a fourth removes the oldest. The source gives a projectile no speed or lifetime.',
    declared: { projectileSpeedMetersPerSecond: 4 },
    steps: {
      launchShot(state, owner, launch) {
        const oldest = state.shots.filter((shot) => shot.owner === owner).at(-MOST_SHOTS_IN_FLIGHT);
        state.shots = state.shots.filter((shot) => shot !== oldest);
        base.launchShot(state, owner, launch);
      },
    },
  },
  {
    id: 'shots-fall-under-gravity',
    reading:
      'A shot flies in an arc, so a level one lands after 4.5 m, and a lob passes over near units and comes down on far ones. The source gives a shot an elevation and no trajectory.',
    steps: {
      launchShot(state, owner, launch) {
        base.launchShot(state, owner, launch);
        const shot = state.shots.at(-1);
        if (shot) elevations.set(shot, launch.elevationDegrees);
      },
      rangeAtElevation(state, elevation) {
        const { forward, upward } = muzzleSpeeds(state, elevation);
        const landingSpeed = Math.sqrt(upward ** 2 + 2 * GRAVITY_MPS2 * MUZZLE_HEIGHT_METERS);
        return (forward * (upward + landingSpeed)) / GRAVITY_MPS2;
      },
      impactMeters(state, shot, unit, until) {
        const entry = base.impactMeters(state, shot, unit, until);
        if (entry === undefined) return undefined;
        const { forward, upward } = muzzleSpeeds(state, elevations.get(shot) ?? 0);
        const seconds = Math.max(entry, shot.flownMeters) / forward;
        const height = MUZZLE_HEIGHT_METERS + upward * seconds - (GRAVITY_MPS2 * seconds ** 2) / 2;
        return height <= UNIT_HEIGHT_METERS ? entry : undefined;
      },
    },
  },
  {
    id: 'heat-halves-outside-a-lock',
    reading:
      'Heat halves every three seconds, and stays during a lock, so a shot right after one locks again. The source has no rule for cooling.',
    steps: {
      coolWeapons(state) {
        const kept = 0.5 ** (1 / (HEAT_HALF_LIFE_SECONDS * state.parameters.ticksPerSecond));
        for (const unit of state.units) {
          if (!base.isOverheated(state, unit)) unit.heat *= kept;
        }
      },
    },
  },
  {
    id: 'recoil-shifts-the-shooter',
    reading:
      'A shot puts its owner a little way back at once. The source does not speak of recoil.',
    steps: {
      launchShot(state, owner, launch) {
        base.launchShot(state, owner, launch);
        const { x, y } = vectorOf(launch.headingDegrees + 180);
        base.displace(state, owner, { x: x * RECOIL.meters, y: y * RECOIL.meters });
      },
    },
  },
  {
    id: 'recoil-is-braked',
    reading:
      'A shot gives its owner a kick, which the motor is paid to brake. The source does not speak of recoil.',
    steps: {
      launchShot(state, owner, launch) {
        base.launchShot(state, owner, launch);
        const { x, y } = vectorOf(launch.headingDegrees + 180);
        const { velocity } = owner;
        owner.velocity = {
          x: velocity.x + x * RECOIL.metersPerSecond,
          y: velocity.y + y * RECOIL.metersPerSecond,
        };
      },
    },
  },
];
