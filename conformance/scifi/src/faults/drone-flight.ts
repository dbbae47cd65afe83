import {
  defaultSteps as base,
  type DroneState,
  isAlive,
  type Steps,
} from '@rulewright/engine-scifi';
import type { Point, Step } from '@rulewright/spec-scifi/messages';
import type { Recipe } from './fault.js';
import { act, ann, bob, deploy, idle, max, move, scene, wait } from './scene.js';

const frames = (seconds: number): Step[] =>
  Array.from({ length: seconds }, () => [wait(30), idle]).flat();
const scout = scene([ann], [act('ann', deploy), ...frames(3)]);
const hunter = scene([ann, max], [act('ann', { ...deploy, directionDegrees: 0 }), ...frames(6)]);

/** Steps under which a drone is launched in another direction than it is sent. */
function launching(heading: (sent: number) => number): Partial<Steps> {
  return {
    launchDrone: (state, owner, actionId, sent) =>
      base.launchDrone(state, owner, actionId, heading(sent)),
  };
}

export const droneFlight: Recipe[] = [
  {
    id: 'scifi-drones-never-move',
    mistake: 'A drone stays where it is launched.',
    claims: ['drones'],
    breaks: ['drone.roams', 'drone.chases'],
    steps: { flyTowards: () => 1 },
    witness: hunter,
  },
  {
    id: 'scifi-scouts-never-move',
    mistake: 'A drone moves only when it has a target.',
    claims: ['drones'],
    breaks: ['drone.roams'],
    steps: { scout: () => undefined },
    witness: scout,
  },
  {
    id: 'scifi-scouts-vanish',
    mistake: 'A drone without a target is gone after its first tick.',
    claims: ['drones'],
    breaks: ['drone.roams'],
    steps: { scout: (_state, drone) => void Object.assign(drone, { endsAt: 0 }) },
    witness: scene([ann], [act('ann', deploy), idle]),
  },
  {
    id: 'scifi-locked-drones-never-move',
    mistake: 'A drone that has locked on waits for its target to come to it.',
    claims: ['drones'],
    breaks: ['drone.chases'],
    steps: {
      flyTowards: (state, drone, goal) => (drone.target ? 1 : base.flyTowards(state, drone, goal)),
    },
    witness: hunter,
  },
  {
    id: 'scifi-lock-does-not-steer',
    mistake: 'A drone that has locked on flies on the way that it was launched.',
    claims: ['drones'],
    breaks: ['drone.chases'],
    steps: {
      flyTowards: (state, drone, goal) => base.flyTowards(state, drone, drone.waypoint ?? goal),
    },
    witness: hunter,
  },
  {
    id: 'scifi-drone-explodes-at-home',
    mistake: 'A drone that has locked on explodes at once, however far its target is.',
    claims: ['drones'],
    breaks: ['drone.chases'],
    steps: { isTriggered: (_state, drone) => drone.target !== undefined },
    witness: hunter,
  },
  {
    id: 'scifi-drone-teleports',
    mistake: 'A drone that has locked on is at its target in the same tick.',
    claims: ['drones'],
    breaks: ['drone.travels'],
    steps: {
      flyTowards(state, drone, goal) {
        if (drone.target) Object.assign(drone, { x: goal.x, y: goal.y });
        return base.flyTowards(state, drone, goal);
      },
    },
    witness: scene([ann, { ...max, x: 15 }], [act('ann', deploy)]),
  },
  {
    id: 'scifi-drone-aims-once',
    mistake: 'A drone flies to where its target was when it locked on.',
    claims: ['drones', 'movement'],
    breaks: ['law.drone-chase'],
    steps: () => {
      const goals = new WeakMap<DroneState, Point>();
      return {
        flyTowards(state, drone, goal) {
          if (drone.target && !goals.has(drone)) goals.set(drone, { x: goal.x, y: goal.y });
          return base.flyTowards(state, drone, (drone.target && goals.get(drone)) ?? goal);
        },
      };
    },
    witness: scene(
      [ann, { ...max, x: 10 }],
      [act('ann', deploy), act('max', move(0)), ...frames(1)],
    ),
  },
  {
    id: 'scifi-drone-never-locks-on',
    mistake: 'Every drone starts out as a scout.',
    claims: ['drones'],
    breaks: ['drone.locks-on'],
    steps: { lockOnTarget: () => undefined },
    witness: scene([ann, max], [act('ann', deploy)]),
  },
  {
    id: 'scifi-drone-always-goes-north',
    mistake: 'The direction of a launch is not read.',
    claims: ['drones', 'rulings'],
    breaks: ['drone.direction'],
    steps: launching(() => 0),
    witness: scout,
  },
  {
    id: 'scifi-drone-compass-mirrored',
    mistake: 'A launch takes north to be +y.',
    claims: ['drones'],
    breaks: ['law.drone-launch'],
    steps: launching((sent) => 180 - sent),
    witness: scene([ann], [act('ann', { ...deploy, directionDegrees: 45 })]),
  },
  {
    id: 'scifi-scout-trails-teammate',
    mistake: 'A scout flies to a teammate of its owner, and names no target.',
    claims: ['drones'],
    breaks: ['law.drone-team'],
    steps: {
      scout(state, drone) {
        const { owner } = drone;
        const friend = state.units.find(
          (one) => one !== owner && one.team === owner.team && isAlive(one),
        );
        if (friend) base.flyTowards(state, drone, friend);
        else base.scout(state, drone);
      },
    },
    witness: scene([ann, { ...bob, y: 13 }], [act('ann', deploy)]),
  },
  {
    id: 'scifi-drone-stock-never-falls',
    mistake: 'A launch leaves the stock of drones as it was.',
    claims: ['drones'],
    breaks: ['drone.stock'],
    steps: {
      launchDrone(state, owner, actionId, heading) {
        owner.dronesRemaining += 1;
        return base.launchDrone(state, owner, actionId, heading);
      },
    },
    witness: scene([ann], [act('ann', deploy)]),
  },
  {
    id: 'scifi-drones-on-an-empty-stock',
    mistake: 'A unit with no drone left launches one all the same, if its command has no other.',
    claims: ['drones'],
    breaks: ['drone.stock', 'drone.no-drones-remaining'],
    steps: {
      resolveCommand(state, unit, actions) {
        if (actions.length === 1 && actions[0]?.type === 'deploy-drone' && unit.energyReserve > 25)
          unit.dronesRemaining ||= 1;
        base.resolveCommand(state, unit, actions);
      },
    },
    witness: scene(
      [{ ...ann, energyReserve: 100 }],
      [1, 2, 3].map(() => act('ann', deploy)),
    ),
  },
];
