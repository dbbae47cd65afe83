import { defaultSteps as base, distance, isAlive } from '@rulewright/engine-scifi';
import type { Recipe } from './fault.js';
import { act, ann, bob, deploy, eve, holding, idle, max, scene, wait } from './scene.js';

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
];
