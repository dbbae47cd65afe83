import { defaultSteps as base, distance, isAlive } from '@rulewright/engine-scifi';
import type { Step } from '@rulewright/spec-scifi/messages';
import type { Recipe } from './fault.js';
import { withoutWalls, withSteps } from './patches.js';
import {
  act,
  ann,
  bob,
  consent,
  defend,
  deploy,
  eve,
  grab,
  idle,
  max,
  move,
  scan,
  scene,
  screen,
  shoot,
  siphon,
  station,
  together,
  wait,
  withBox,
} from './scene.js';

// Engines in which something that a unit is doing switches off a rule that has nothing to do with it.

const again = (step: Step): Step[] => Array.from({ length: 31 }, () => [step, wait(8)]).flat();
const fed = { energyRegenPerSecond: 100 };

export const interference: Recipe[] = [
  {
    id: 'scifi-blast-spares-cargo',
    mistake: 'A blast goes through the free bodies, and so spares a teammate in tow.',
    claims: ['drones', 'towing'],
    breaks: ['hit.blast', 'hit.friendly-blast'],
    steps: {
      blastVictims: (state, drone) =>
        base.blastVictims(state, drone).filter(({ holder }) => !holder),
    },
    witness: scene(
      [ann, bob, eve],
      [act('bob', consent), act('ann', grab('bob'), deploy), wait(30)],
    ),
  },
  {
    id: 'scifi-shield-ignores-own-blast',
    mistake: "A shield absorbs nothing of a blast from its own unit's drone.",
    claims: ['shields', 'drones'],
    breaks: ['law.shield'],
    steps: {
      explode(state, drone) {
        const absorb: typeof base.absorb = (_, unit, amount) =>
          unit === drone.owner ? 0 : base.absorb(state, unit, amount);
        withSteps(state, { absorb }, () => base.explode(state, drone));
      },
    },
    witness: scene([ann, eve], [act('ann', deploy), wait(10), act('ann', defend()), wait(20)]),
  },
  {
    id: 'scifi-shield-off-while-moving',
    mistake: 'A unit has one stance, so its shield absorbs nothing while a move runs.',
    claims: ['shields', 'movement'],
    breaks: ['law.shield'],
    steps: { absorb: (state, unit, amount) => (unit.move ? 0 : base.absorb(state, unit, amount)) },
    witness: scene(
      [ann, eve],
      [together(act('eve', move(90, 0.5), defend()), act('ann', shoot())), wait(5)],
    ),
  },
  {
    id: 'scifi-scan-drops-shield',
    mistake: 'A unit has one slot for a timed effect, so a scan takes the place of a shield.',
    claims: ['shields', 'vision'],
    breaks: ['law.shield'],
    steps: {
      resolveScan(state, unit, action) {
        const verdict = base.resolveScan(state, unit, action);
        if (verdict.success) unit.shield = 0;
        return verdict;
      },
    },
    witness: scene(
      [ann, eve],
      [together(act('eve', defend(), scan()), act('ann', shoot())), wait(5)],
    ),
  },
  {
    id: 'scifi-scan-lets-siphon-through-walls',
    mistake: 'A unit whose scan runs can siphon through a wall.',
    claims: ['siphon', 'vision'],
    breaks: ['siphon.blocked'],
    steps: {
      siphonRefusal: (state, unit, target) =>
        base.siphonRefusal(unit.scan ? withoutWalls(state) : state, unit, target),
    },
    witness: scene([ann, max], [act('ann', scan(), siphon('max'))], { walls: [screen] }),
  },
  {
    id: 'scifi-move-clears-heat',
    mistake: 'A move resets the heat of its unit.',
    claims: ['heat', 'movement', 'recovery'],
    breaks: ['heat.builds'],
    steps: {
      resolveMove(state, unit, action) {
        unit.heat = 0;
        return base.resolveMove(state, unit, action);
      },
    },
    witness: scene([ann], again(act('ann', move(0, 0.3), shoot(10))), fed),
  },
  {
    id: 'scifi-hit-takes-heat-back',
    mistake: 'A hit takes back the heat of its shot, so a unit that never misses never locks.',
    claims: ['heat', 'recovery'],
    breaks: ['heat.builds'],
    steps: {
      strike(state, shot, victim) {
        shot.owner.heat = Math.max(0, shot.owner.heat - state.parameters.projectHeatPerShot);
        base.strike(state, shot, victim);
      },
    },
    witness: scene([ann, eve], again(act('ann', shoot(10))), fed),
  },
  {
    id: 'scifi-towing-pushes-for-free',
    mistake: 'A unit that tows pays by the metre, and so pushes at a wall for nothing.',
    claims: ['towing'],
    breaks: ['law.cargo'],
    steps: {
      motorCost: (state, unit, share) =>
        unit.tether && unit.blocked ? 0 : base.motorCost(state, unit, share),
      towCost: (state, unit) => (unit.blocked ? 0 : base.towCost(state, unit)),
    },
    witness: scene([ann], [act('ann', grab('box'), move()), wait(55)], {
      ...withBox(),
      walls: [screen],
    }),
  },
  {
    id: 'scifi-load-fixed-when-move-is-sent',
    mistake:
      'The penalties of cargo are put on a move when it is sent, so a later grab brings none.',
    claims: ['towing'],
    breaks: ['law.cargo'],
    steps() {
      const loads = new WeakMap<object, number>();
      return {
        resolveMove(state, unit, action) {
          const verdict = base.resolveMove(state, unit, action);
          if (unit.move) loads.set(unit.move, base.towLoad(state, unit));
          return verdict;
        },
        towLoad: (state, unit) =>
          Math.min(loads.get(unit.move ?? unit) ?? Infinity, base.towLoad(state, unit)),
      };
    },
    witness: scene([ann], [act('ann', move(), grab('box')), wait(30)], withBox()),
  },
  {
    id: 'scifi-locked-drone-flies-at-teammate',
    mistake: 'A drone keeps the id of its target, but flies at a teammate who is nearer.',
    claims: ['drones'],
    breaks: ['law.drone-team'],
    steps: {
      flyTowards(state, drone, goal) {
        const { owner, target } = drone;
        const friend = state.units.find(
          (one) =>
            one !== owner &&
            one.team === owner.team &&
            isAlive(one) &&
            distance(drone, one) < distance(drone, goal),
        );
        return base.flyTowards(state, drone, (goal === target && friend) || goal);
      },
    },
    witness: scene(
      [ann, { ...bob, y: 13 }, { ...max, x: 15 }],
      [act('ann', deploy), wait(20), idle],
    ),
  },
  {
    id: 'scifi-holder-gains-nothing-in-zone',
    mistake: 'The charge for cargo overwrites the gain of the tick.',
    claims: ['recovery', 'towing'],
    breaks: ['law.cargo'],
    steps: { isInZone: (state, unit) => !unit.tether && base.isInZone(state, unit) },
    witness: scene([ann], [act('ann', grab('box')), wait(10)], { ...withBox(), ...station }),
  },
];
