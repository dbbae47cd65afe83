import { defaultSteps as base } from '@rulewright/engine-scifi';
import type { Recipe } from './fault.js';
import { withSteps } from './patches.js';
import { act, aim, ann, defend, deploy, eve, idle, scene, shoot, together, wait } from './scene.js';

export const shields: Recipe[] = [
  {
    id: 'scifi-shield-never-wears',
    mistake: 'A shield absorbs its full strength from every hit.',
    claims: ['shields', 'rulings'],
    breaks: ['shield.wears'],
    steps: {
      absorb: (_state, unit, amount) => Math.min(unit.shield, amount),
    },
    witness: scene(
      [ann, eve],
      [act('eve', defend()), act('ann', shoot()), wait(7), act('ann', shoot()), idle],
    ),
  },
  {
    id: 'scifi-shield-stops-everything',
    mistake: 'The hit that breaks a shield is absorbed whole.',
    claims: ['shields', 'rulings'],
    breaks: ['shield.strength', 'hit.damage'],
    steps: {
      absorb: (state, unit, amount) => (base.absorb(state, unit, amount) > 0 ? amount : 0),
    },
    witness: scene([ann, eve], [act('eve', defend()), act('ann', shoot()), idle]),
  },
  {
    id: 'scifi-shield-replaces',
    mistake: 'A second shield replaces the first.',
    claims: ['shields', 'rulings'],
    breaks: ['shield.adds'],
    steps: {
      raiseShield(state, unit, amount) {
        unit.shield = 0;
        base.raiseShield(state, unit, amount);
      },
    },
    witness: scene([ann, eve], [act('eve', defend(), defend()), act('ann', shoot()), idle]),
  },
  {
    id: 'scifi-shield-never-expires',
    mistake: 'A shield lasts until it is used up.',
    claims: ['shields', 'rulings'],
    breaks: ['shield.expires'],
    steps: {
      expireShield: () => undefined,
    },
    witness: scene([ann, eve], [act('eve', defend()), wait(60), act('ann', shoot()), idle]),
  },
  {
    id: 'scifi-shield-refunded',
    mistake: 'What is left of a shield goes back into the reserve when it expires.',
    claims: ['shields'],
    breaks: ['defend.cost', 'energy.idle', 'energy.conservation'],
    steps: {
      expireShield(state, unit) {
        if (state.tick >= unit.shieldEndsAt)
          base.gain(state, unit, unit.shield / state.parameters.shieldPerEnergy);
        base.expireShield(state, unit);
      },
    },
    witness: scene([ann], [act('ann', defend()), wait(60)]),
  },
  {
    id: 'scifi-shield-absorbs-nothing',
    mistake: 'A shield is paid for, but absorbs nothing.',
    claims: ['shields'],
    breaks: ['law.shield'],
    steps: { absorb: () => 0 },
    witness: scene([ann, eve], [act('eve', defend()), act('ann', shoot()), idle]),
  },
  {
    id: 'scifi-blast-ignores-shield',
    mistake: 'A blast comes off the reserve, whatever shield is up.',
    claims: ['shields', 'drones'],
    breaks: ['law.shield'],
    steps: {
      explode: (state, drone) =>
        withSteps(state, { absorb: () => 0 }, () => base.explode(state, drone)),
    },
    witness: scene([ann, eve], [act('ann', deploy), wait(9), act('eve', defend()), wait(6)]),
  },
  {
    id: 'scifi-only-first-shield-works',
    mistake: 'Every shield but the first that a unit raises is empty.',
    claims: ['shields'],
    breaks: ['law.shield'],
    steps: {
      raiseShield(state, unit, amount) {
        if (unit.shieldEndsAt <= 0) base.raiseShield(state, unit, amount);
      },
    },
    witness: scene(
      [ann, eve],
      [act('eve', defend()), wait(60), act('eve', defend()), act('ann', shoot()), idle],
    ),
  },
  {
    id: 'scifi-shield-is-for-ever',
    mistake: 'A shield neither wears out nor runs out.',
    claims: ['shields'],
    breaks: ['law.shield'],
    steps: {
      absorb: (_state, unit, amount) => Math.min(unit.shield, amount),
      expireShield: () => undefined,
    },
    witness: scene(
      [ann, eve],
      [act('eve', defend(1)), ...[1, 2, 3, 4].flatMap(() => [act('ann', shoot()), wait(100)])],
    ),
  },
  {
    id: 'scifi-shield-weakens-blast-for-others',
    mistake:
      "What a shield absorbs is taken off the blast's one damage variable, so it is spared to later victims too.",
    claims: ['shields', 'drones'],
    breaks: ['hit.blast', 'hit.friendly-blast'],
    steps: {
      explode(state, drone) {
        state.hits.push({ actionId: drone.actionId, position: { x: drone.x, y: drone.y } });
        let damage = state.parameters.droneBlastDamage;
        for (const victim of base.blastVictims(state, drone)) {
          damage -= base.absorb(state, victim, damage);
          base.drain(state, victim, damage);
        }
      },
    },
    witness: scene([eve, ann], [together(act('ann', deploy), act('eve', defend(20))), wait(16)]),
  },
  {
    id: 'scifi-broken-shield-leaves-a-debt',
    mistake:
      'The hit that breaks a shield leaves it below 0, so one that is raised soon after may absorb nothing.',
    claims: ['shields'],
    breaks: ['shield.absorbs', 'law.shield'],
    steps: {
      absorb(_state, unit, amount) {
        if (unit.shield <= 0) return 0;
        const absorbed = Math.min(unit.shield, amount);
        unit.shield -= amount;
        return absorbed;
      },
    },
    witness: scene(
      [ann, eve],
      [
        act('eve', defend()),
        act('ann', shoot()),
        wait(8),
        act('eve', defend()),
        act('ann', shoot()),
        wait(3),
      ],
    ),
  },
  {
    id: 'scifi-shield-lost-on-aim',
    mistake:
      'An aim clears all of the timed effects on the upper body, and so drops a shield with the scan.',
    claims: ['shields'],
    breaks: ['shield.absorbs', 'law.shield'],
    steps: {
      resolveAim(state, unit, action) {
        const verdict = base.resolveAim(state, unit, action);
        if (verdict.success) unit.shield = 0;
        return verdict;
      },
    },
    witness: scene([ann, eve], [act('eve', defend(), aim(270)), act('ann', shoot()), wait(3)]),
  },
];
