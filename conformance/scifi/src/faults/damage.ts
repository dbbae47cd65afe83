import { defaultSteps as base, distance, isAlive, type UnitState } from '@rulewright/engine-scifi';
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
  scene,
  shoot,
  wait,
  withdraw,
} from './scene.js';

const twoShots = [act('ann', shoot()), wait(8), act('ann', shoot()), idle];

export const damage: Recipe[] = [
  {
    id: 'scifi-shots-are-harmless',
    mistake: 'A shot strikes, but takes no energy.',
    claims: ['projectiles'],
    breaks: ['hit.hurts'],
    steps: { shotDamage: () => 0 },
    witness: scene([ann, eve], [act('ann', shoot()), idle]),
  },
  {
    id: 'scifi-shots-are-free',
    mistake: 'A shot costs nothing, and its event says so.',
    claims: ['projectiles', 'debug'],
    breaks: ['energy.price'],
    steps: {
      resolveProject(state, unit, action) {
        const verdict = base.resolveProject(state, unit, action);
        return verdict.success ? { ...verdict, cost: 0 } : verdict;
      },
    },
    witness: scene([ann], [act('ann', shoot())]),
  },
  {
    id: 'scifi-amount-of-shot-unread',
    mistake: 'Every shot is one of the default amount.',
    claims: ['projectiles'],
    breaks: ['law.damage'],
    steps: { readAmount: (_state, _action, fallback) => fallback },
    witness: scene([ann, eve], [act('ann', shoot(5)), idle]),
  },
  {
    id: 'scifi-later-hits-halved',
    mistake: 'A unit takes half the damage from every hit after its first.',
    claims: ['projectiles'],
    breaks: ['law.damage'],
    steps() {
      const struck = new WeakSet<object>();
      return {
        damage(state, unit, amount) {
          base.damage(state, unit, struck.has(unit) ? amount / 2 : amount);
          struck.add(unit);
        },
      };
    },
    witness: scene([ann, eve], twoShots),
  },
  {
    id: 'scifi-friendly-fire-never-kills',
    mistake: 'A shot leaves a teammate at least a tenth of a unit of energy.',
    claims: ['projectiles'],
    breaks: ['law.damage', 'hit.friendly-fire'],
    steps: {
      shotDamage: (state, shot, victim) =>
        Math.min(
          base.shotDamage(state, shot, victim),
          victim.team === shot.owner.team ? victim.energyReserve - 0.1 : Infinity,
        ),
    },
    witness: scene([ann, holding(5, bob)], [act('ann', shoot(10, 180)), idle]),
  },
  {
    id: 'scifi-blast-gentle-on-team',
    mistake: "A blast deals nine tenths of its damage to the owner's team.",
    claims: ['drones'],
    breaks: ['hit.friendly-blast'],
    steps: {
      explode(state, drone) {
        state.hits.push({ actionId: drone.actionId, position: { x: drone.x, y: drone.y } });
        for (const unit of base.blastVictims(state, drone)) {
          const share = unit.team === drone.owner.team ? 0.9 : 1;
          base.damage(state, unit, share * state.parameters.droneBlastDamage);
        }
      },
    },
    witness: scene([ann, eve, { ...max, x: 6.4 }], [act('ann', deploy), wait(15)]),
  },
  {
    id: 'scifi-blast-takes-three',
    mistake: 'A blast hurts only the three nearest units.',
    claims: ['drones'],
    breaks: ['hit.blast', 'hit.friendly-blast'],
    steps: {
      blastVictims: (state, drone) =>
        base
          .blastVictims(state, drone)
          .sort((a, b) => distance(drone, a) - distance(drone, b))
          .slice(0, 3),
    },
    witness: scene([ann, bob, eve, { ...max, x: 6.4 }], [act('ann', deploy), wait(15)]),
  },
  {
    id: 'scifi-blast-past-the-edge',
    mistake: 'A blast reaches a quarter of a metre past the edge of a unit.',
    claims: ['drones'],
    breaks: ['hit.blast'],
    parameters: (right) => ({
      droneBlastRadiusMeters: right.droneBlastRadiusMeters + right.bodyRadiusMeters + 0.25,
    }),
    witness: scene([ann, eve, { ...max, x: 7.6 }], [act('ann', deploy), wait(15)]),
  },
  {
    id: 'scifi-shot-deals-latest-amount',
    mistake:
      "A shot's amount is kept on its owner, so a second shot changes the damage of one that is still in flight.",
    claims: ['projectiles'],
    breaks: ['hit.damage', 'law.damage'],
    steps: () => {
      const amounts = new WeakMap<UnitState, number>();
      return {
        launchShot(state, owner, launch) {
          amounts.set(owner, launch.energyAmount);
          base.launchShot(state, owner, launch);
        },
        shotDamage(state, shot, victim) {
          const energyAmount = amounts.get(shot.owner) ?? shot.energyAmount;
          return base.shotDamage(state, { ...shot, energyAmount }, victim);
        },
      };
    },
    witness: scene(
      [ann, { ...max, x: 10 }],
      [act('ann', shoot(10)), wait(9), act('ann', shoot(2)), wait(5)],
    ),
  },
  {
    id: 'scifi-dead-owners-shot-is-harmless',
    mistake:
      'A hit looks its shooter up among the living, and deals no damage if that unit has died since.',
    claims: ['projectiles'],
    breaks: ['hit.hurts', 'hit.friendly-fire'],
    steps: {
      shotDamage: (state, shot, victim) =>
        isAlive(shot.owner) ? base.shotDamage(state, shot, victim) : 0,
    },
    witness: scene(
      [ann, { ...bob, x: 7, y: 10 }],
      [act('ann', shoot()), act('ann', withdraw), wait(10)],
    ),
  },
];
