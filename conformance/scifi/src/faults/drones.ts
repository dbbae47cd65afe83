import {
  defaultSteps as base,
  distance,
  type DroneState,
  isAlive,
  rejected,
} from '@rulewright/engine-scifi';
import type { Recipe } from './fault.js';
import {
  act,
  aim,
  ann,
  bob,
  dead,
  deploy,
  eve,
  holding,
  idle,
  max,
  scan,
  scene,
  wait,
  withdraw,
} from './scene.js';

export const drones: Recipe[] = [
  {
    id: 'scifi-drone-costs-20',
    mistake: 'A drone costs 20.',
    claims: ['drones'],
    breaks: ['drone.cost', 'drone.no-energy'],
    parameters: () => ({ droneCost: 20 }),
    witness: scene([ann], [act('ann', deploy)]),
  },
  {
    id: 'scifi-rejected-drone-spent',
    mistake: 'A drone leaves the stock before its cost is checked.',
    claims: ['drones'],
    breaks: ['drone.stock', 'law.rejection'],
    steps: {
      resolveDeployDrone(state, unit, action) {
        const verdict = base.resolveDeployDrone(state, unit, action);
        if (verdict.outcome === 'no-energy') unit.dronesRemaining -= 1;
        return verdict;
      },
    },
    witness: scene([holding(10, ann)], [act('ann', deploy)]),
  },
  {
    id: 'scifi-drone-id-per-owner',
    mistake: 'Each unit numbers its own drones, so two units give out the same id.',
    claims: ['drones'],
    breaks: ['drone.deploys'],
    steps: {
      launchDrone(state, owner, actionId, heading) {
        const id = `drone-${state.parameters.dronesPerUnit - owner.dronesRemaining}`;
        return Object.assign(base.launchDrone(state, owner, actionId, heading), { id });
      },
    },
    witness: scene([ann, bob], [act('ann', deploy), act('bob', deploy)]),
  },
  {
    id: 'scifi-drone-locks-on-unseen',
    mistake: 'A drone locks on to the nearest enemy, in sight or not.',
    claims: ['drones'],
    breaks: ['drone.scouts', 'drone.locks-on'],
    steps: {
      lockOnTarget: (state, owner) => base.nearestPrey(state, owner, owner, state.units),
    },
    witness: scene([ann, max], [act('max', deploy)]),
  },
  {
    id: 'scifi-drone-hunts-teammates',
    mistake: 'A drone goes after any living unit but its owner.',
    claims: ['drones'],
    breaks: ['drone.no-teammate', 'drone.scouts', 'drone.locks-on'],
    steps: {
      isPrey: (_state, owner, unit) => unit !== owner && isAlive(unit),
    },
    witness: scene([ann, { ...bob, x: 8 }], [act('ann', deploy)]),
  },
  {
    id: 'scifi-own-drone-needs-sight',
    mistake: "A unit's own drones are listed only while it can see them.",
    claims: ['drones'],
    breaks: ['drone.visible'],
    steps: {
      dronesInSight: (state, unit) =>
        state.drones.filter((drone) => base.sees(state, unit, base.sightOf(state, unit), drone)),
    },
    witness: scene([ann], [act('ann', { ...deploy, directionDegrees: 270 })]),
  },
  {
    id: 'scifi-own-drone-out-of-reach',
    mistake: "A unit's own drones are listed only within 20 m.",
    claims: ['drones'],
    breaks: ['drone.visible'],
    steps: {
      dronesInSight: (state, unit) =>
        base.dronesInSight(state, unit).filter((drone) => distance(drone, unit) <= 20),
    },
    witness: scene(
      [
        { ...ann, x: 1, y: 1 },
        { ...max, x: 19, y: 19 },
      ],
      [act('ann', deploy), wait(130), idle],
    ),
  },
  {
    id: 'scifi-blast-spares-team',
    mistake: "A blast spares the owner's team.",
    claims: ['drones'],
    breaks: ['hit.friendly-blast', 'hit.blast'],
    steps: {
      blastVictims: (state, drone) =>
        base.blastVictims(state, drone).filter((unit) => unit.team !== drone.owner.team),
    },
    witness: scene([ann, eve], [act('ann', deploy), wait(15)]),
  },
  {
    id: 'scifi-blast-by-squared-distance',
    mistake: 'The squared distance from a blast is compared with the plain radius.',
    claims: ['drones'],
    breaks: ['hit.blast'],
    steps: {
      blastVictims: (state, drone) =>
        state.units.filter(
          (unit) =>
            isAlive(unit) && distance(drone, unit) ** 2 <= state.parameters.droneBlastRadiusMeters,
        ),
    },
    witness: scene([ann, { ...eve, x: 6.4 }], [act('ann', deploy), wait(15)]),
  },
  {
    id: 'scifi-blast-skips-unit-after-kill',
    mistake:
      'A unit that a blast eliminates is deleted from the list that is being walked, so the next one is not hurt.',
    claims: ['drones'],
    breaks: ['hit.blast', 'hit.friendly-blast'],
    steps: {
      explode(state, drone) {
        const { steps, parameters } = state;
        state.hits.push({ actionId: drone.actionId, position: { x: drone.x, y: drone.y } });
        const victims = steps.blastVictims(state, drone);
        for (const [place, victim] of victims.entries()) {
          steps.damage(state, victim, parameters.droneBlastDamage);
          if (!isAlive(victim)) victims.splice(place, 1);
        }
      },
    },
    witness: scene([holding(5, eve), ann], [act('ann', deploy), wait(16)]),
  },
  {
    id: 'scifi-orphan-drone-has-no-team',
    mistake:
      "A drone looks its owner's team up among the living, so once the owner is dead it chases teammates.",
    claims: ['drones'],
    breaks: ['drone.no-teammate', 'law.drone-team'],
    steps: {
      isPrey: (state, owner, unit) =>
        isAlive(owner) ? base.isPrey(state, owner, unit) : isAlive(unit),
    },
    witness: scene(
      [ann, { ...bob, x: 10 }],
      [act('ann', deploy), act('ann', withdraw), wait(15), idle],
    ),
  },
  {
    id: 'scifi-blind-unit-loses-own-drones',
    mistake:
      'Sight returns early for a range of 0, before the own drones of a blinded unit are listed.',
    claims: ['drones'],
    breaks: ['drone.visible'],
    steps: {
      dronesInSight: (state, unit) =>
        unit.scan?.rangeMeters === 0 ? [] : base.dronesInSight(state, unit),
    },
    witness: scene([ann], [act('ann', deploy), act('ann', scan({ rangeMeters: 0 }))]),
  },
  {
    id: 'scifi-blast-disowns-other-drones',
    mistake:
      "A blast clears its owner's whole list of drones, so another in flight is shown only while in sight.",
    claims: ['drones'],
    breaks: ['drone.visible'],
    steps: () => {
      const disowned = new WeakSet<DroneState>();
      return {
        explode(state, drone) {
          base.explode(state, drone);
          for (const other of state.drones) if (other.owner === drone.owner) disowned.add(other);
        },
        dronesInSight: (state, unit) =>
          base
            .dronesInSight(state, unit)
            .filter(
              (drone) =>
                !disowned.has(drone) || base.sees(state, unit, base.sightOf(state, unit), drone),
            ),
      };
    },
    witness: scene(
      [holding(80, ann), eve],
      [act('ann', deploy), wait(9), act('ann', aim(270), deploy), wait(8), idle],
    ),
  },
  {
    id: 'scifi-corpse-spoils-lock-on',
    mistake:
      'A launch takes the nearest enemy in sight and then tests whether it lives, so a corpse hides the living.',
    claims: ['drones'],
    breaks: ['drone.locks-on'],
    steps: {
      lockOnTarget(state, owner) {
        const [nearest] = base
          .unitsInSight(state, owner)
          .filter((unit) => unit.team !== owner.team)
          .toSorted((one, other) => distance(owner, one) - distance(owner, other));
        return nearest && isAlive(nearest) ? nearest : undefined;
      },
    },
    witness: scene([ann, dead({ ...eve, y: 11 }), max], [act('ann', deploy)]),
  },
  {
    id: 'scifi-last-drone-stays-home',
    mistake:
      'The stock is tested as it would be after the launch, so the last drone is `no-drones-remaining`.',
    claims: ['drones'],
    breaks: ['drone.no-drones-remaining', 'drone.deploys'],
    steps: {
      resolveDeployDrone: (state, unit, action) =>
        unit.dronesRemaining > 1
          ? base.resolveDeployDrone(state, unit, action)
          : rejected('no-drones-remaining'),
    },
    witness: scene([holding(100, ann)], [act('ann', deploy, deploy)]),
  },
  {
    id: 'scifi-spent-drone-stays-visible',
    mistake: "A drone that has ended is never taken off its owner's list.",
    claims: ['drones'],
    breaks: ['drone.visible'],
    steps() {
      const launched = new WeakMap<object, DroneState[]>();
      return {
        launchDrone(state, owner, id, heading) {
          const drone = base.launchDrone(state, owner, id, heading);
          launched.set(owner, [...(launched.get(owner) ?? []), drone]);
          return drone;
        },
        dronesInSight: (state, unit) => [
          ...new Set([...base.dronesInSight(state, unit), ...(launched.get(unit) ?? [])]),
        ],
      };
    },
    witness: scene([ann, max], [act('ann', deploy), wait(90), idle]),
  },
];
