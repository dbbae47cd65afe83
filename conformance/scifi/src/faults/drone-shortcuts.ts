import { defaultSteps as base, distance, isAlive, type DroneState } from '@rulewright/engine-scifi';
import type { Point } from '@rulewright/spec-scifi/messages';
import type { Recipe } from './fault.js';
import {
  act,
  ann,
  bob,
  deploy,
  eve,
  holding,
  idle,
  max,
  move,
  scan,
  scene,
  wait,
  withdraw,
} from './scene.js';

export const droneShortcuts: Recipe[] = [
  {
    id: 'scifi-scout-hovers',
    mistake: 'A drone with no target hangs where it is.',
    claims: ['drones'],
    breaks: ['drone.roams'],
    steps: { scout: () => undefined },
    witness: scene([ann], [act('ann', deploy)]),
  },
  {
    id: 'scifi-scout-parks-after-first-leg',
    mistake:
      'A drone with no target flies a few metres in the direction of its launch, and stays there.',
    claims: ['drones'],
    breaks: ['drone.roams'],
    steps: { nextFrontier: () => undefined },
    witness: scene([ann], [act('ann', deploy), wait(45), idle]),
  },
  {
    id: 'scifi-lock-is-on-a-spot',
    mistake: 'A locked drone flies to where its target first stood, and does not follow it.',
    claims: ['drones', 'movement'],
    breaks: ['law.drone-chase'],
    steps: () => {
      const spots = new WeakMap<DroneState, { target: Point; spot: Point }>();
      return {
        flyTowards(state, drone, goal) {
          if (goal !== drone.target) return base.flyTowards(state, drone, goal);
          if (spots.get(drone)?.target !== goal) {
            spots.set(drone, { target: goal, spot: { x: goal.x, y: goal.y } });
          }
          return base.flyTowards(state, drone, spots.get(drone)?.spot ?? goal);
        },
      };
    },
    witness: scene([ann, max], [act('ann', deploy), act('max', move(0)), wait(10), idle]),
  },
  {
    id: 'scifi-taken-enemy-not-locked',
    mistake: 'No drone locks on at launch to an enemy that another drone is after.',
    claims: ['drones'],
    breaks: ['drone.locks-on'],
    steps: {
      lockOnTarget(state, owner) {
        const free = base
          .unitsInSight(state, owner)
          .filter((unit) => !state.drones.some(({ target }) => target === unit));
        return base.nearestPrey(state, owner, owner, free);
      },
    },
    witness: scene([holding(80, ann), max], [act('ann', deploy, deploy)]),
  },
  {
    id: 'scifi-lock-on-forgets-scan',
    mistake: 'A launch looks for enemies in the passive arc, even while a scan is running.',
    claims: ['drones'],
    breaks: ['drone.locks-on', 'drone.scouts'],
    steps: {
      lockOnTarget: (state, owner) => base.lockOnTarget(state, { ...owner, scan: undefined }),
    },
    witness: scene([ann, max], [act('max', scan(), deploy)]),
  },
  {
    id: 'scifi-bereft-drone-turns-on-team',
    mistake:
      'A drone whose target dies goes after the nearest unit but its owner, teammates included.',
    claims: ['drones'],
    breaks: ['drone.no-teammate'],
    steps: {
      droneTarget(state, drone) {
        if (!drone.target || isAlive(drone.target)) return base.droneTarget(state, drone);
        return state.units
          .filter((unit) => unit !== drone.owner && isAlive(unit))
          .sort((one, other) => distance(drone, one) - distance(drone, other))[0];
      },
    },
    witness: scene([ann, bob, max], [act('ann', deploy), act('max', withdraw)]),
  },
  {
    id: 'scifi-blast-skips-its-owner',
    mistake: 'A blast damages teammates, but never the unit that launched the drone.',
    claims: ['drones'],
    breaks: ['hit.blast', 'hit.friendly-blast'],
    steps: {
      blastVictims: (state, drone) =>
        base.blastVictims(state, drone).filter((unit) => unit !== drone.owner),
    },
    witness: scene([ann, eve], [act('ann', deploy), wait(15)]),
  },
  {
    id: 'scifi-blast-takes-three-at-most',
    mistake: 'A blast damages only the three units that are nearest to it.',
    claims: ['drones'],
    breaks: ['hit.blast'],
    steps: {
      blastVictims: (state, drone) =>
        base
          .blastVictims(state, drone)
          .sort((one, other) => distance(drone, one) - distance(drone, other))
          .slice(0, 3),
    },
    witness: scene([ann, bob, eve, { ...max, x: 6.5 }], [act('ann', deploy), wait(15)]),
  },
  {
    id: 'scifi-far-drone-drops-off-list',
    mistake: "A unit's own drones are listed only within 20 m.",
    claims: ['drones'],
    breaks: ['drone.visible'],
    steps: {
      dronesInSight: (state, unit) =>
        base.dronesInSight(state, unit).filter((drone) => distance(unit, drone) <= 20),
    },
    witness: scene([ann, { ...max, x: 38 }], [act('ann', deploy), wait(130), idle], {
      widthMeters: 40,
    }),
  },
  {
    id: 'scifi-older-drone-drops-off-list',
    mistake: 'Of its own drones, a unit is shown only the newest.',
    claims: ['drones'],
    breaks: ['drone.visible'],
    steps: {
      dronesInSight(state, unit) {
        const newest = state.drones.filter(({ owner }) => owner === unit).at(-1);
        return base
          .dronesInSight(state, unit)
          .filter((drone) => drone.owner !== unit || drone === newest);
      },
    },
    witness: scene([holding(80, ann)], [act('ann', deploy, deploy)]),
  },
  {
    id: 'scifi-drone-id-from-count-in-flight',
    mistake:
      'A drone is numbered by how many are in flight, so once one has ended two can share an id.',
    claims: ['drones'],
    breaks: ['drone.deploys'],
    steps: {
      launchDrone(state, owner, actionId, headingDegrees) {
        state.dronesLaunched = state.drones.length;
        return base.launchDrone(state, owner, actionId, headingDegrees);
      },
    },
    witness: scene(
      [holding(80, ann), bob, max],
      [act('ann', deploy), wait(10), act('ann', deploy), wait(6), act('bob', deploy)],
    ),
  },
  {
    id: 'scifi-one-blast-a-tick',
    mistake: 'Of the drones that explode in one tick, only the first does damage.',
    claims: ['drones'],
    breaks: ['hit.blast'],
    steps: {
      blastVictims: (state, drone) =>
        state.hits.filter(({ position }) => position).length > 1
          ? []
          : base.blastVictims(state, drone),
    },
    witness: scene([holding(80, ann), max], [act('ann', deploy, deploy), wait(20)]),
  },
  {
    id: 'scifi-lock-on-only-nearby',
    mistake: 'A launch looks for enemies within 25 m, though its owner sees farther.',
    claims: ['drones'],
    breaks: ['drone.locks-on'],
    steps: {
      lockOnTarget(state, owner) {
        const target = base.lockOnTarget(state, owner);
        return target && distance(owner, target) <= 25 ? target : undefined;
      },
    },
    witness: scene([ann, { ...max, x: 35 }], [act('ann', deploy)], { widthMeters: 40 }),
  },
];
