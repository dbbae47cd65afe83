import { defaultSteps as base, rejected, succeeded, turnBetween } from '@rulewright/engine-scifi';
import type { Step } from '@rulewright/spec-scifi/messages';
import type { Recipe } from './fault.js';
import { withSteps } from './patches.js';
import {
  act,
  aim,
  ann,
  bob,
  defend,
  deploy,
  eve,
  holding,
  idle,
  max,
  move,
  scene,
  shoot,
  wait,
} from './scene.js';
import { Tally } from './tally.js';

/** Ann fires as fast as she can until she overheats. */
const burst: Step[] = Array.from({ length: 4 }, () => [act('ann', shoot(1)), wait(7)]).flat();

export const combatShortcuts: Recipe[] = [
  {
    id: 'scifi-wide-body-shot-clamped',
    mistake: 'A body-frame shot at more than 90 degrees is fired at 90, and not rejected.',
    claims: ['projectiles'],
    breaks: ['project.body-frame', 'project.torso'],
    steps: {
      resolveProject(state, unit, action) {
        const { directionDegrees: asked, directionFrame } = action;
        const limit = state.parameters.torsoLimitDegrees;
        const isWide =
          directionFrame === 'body' && asked !== undefined && asked > limit && asked <= 180;
        return base.resolveProject(
          state,
          unit,
          isWide ? { ...action, directionDegrees: limit } : action,
        );
      },
    },
    witness: scene([ann], [act('ann', shoot(10, 120, 'body'))]),
  },
  {
    id: 'scifi-torso-lax-to-the-left',
    mistake: 'The turn to a shot is rounded up to a whole degree, so the left limit is almost 91.',
    claims: ['projectiles'],
    breaks: ['project.torso'],
    steps: {
      isWithinTorso(state, unit, heading) {
        const turn = Math.ceil(turnBetween(unit.upperBodyFacingDegrees, heading) - 1e-9);
        return Math.abs(turn) <= state.parameters.torsoLimitDegrees;
      },
    },
    witness: scene([ann], [act('ann', shoot(10, 359.5))]),
  },
  {
    id: 'scifi-shot-ghosts-through-teammate',
    mistake: 'A shot passes through a teammate without a hit.',
    claims: ['projectiles'],
    breaks: ['shot.hits', 'hit.friendly-fire', 'law.damage'],
    steps: {
      canStrike: (state, shot, unit) =>
        base.canStrike(state, shot, unit) && unit.team !== shot.owner.team,
    },
    witness: scene([ann, bob], [act('ann', shoot(10, 180)), wait(3)]),
  },
  {
    id: 'scifi-shot-ghosts-through-movers',
    mistake: 'A shot strikes only units that are at rest.',
    claims: ['projectiles', 'movement'],
    breaks: ['shot.hits', 'law.moving-target'],
    steps: {
      canStrike: (state, shot, unit) =>
        base.canStrike(state, shot, unit) && unit.velocity.x === 0 && unit.velocity.y === 0,
    },
    witness: scene([ann, max], [act('max', move(270, 1)), act('ann', shoot()), wait(12)]),
  },
  {
    id: 'scifi-second-hit-of-tick-harmless',
    mistake: 'Of the shots that strike one unit in one tick, only the first does damage.',
    claims: ['projectiles'],
    breaks: ['law.crossfire'],
    steps: {
      shotDamage: (state, shot, victim) =>
        state.hits.filter(({ targetId }) => targetId === victim.id).length > 1
          ? 0
          : base.shotDamage(state, shot, victim),
    },
    witness: scene(
      [ann, { ...max, x: 7 }, { ...bob, x: 7, y: 11.65 }],
      [act('ann', shoot()), act('bob', shoot(10, 0)), wait(8)],
    ),
  },
  {
    id: 'scifi-overheats-only-once',
    mistake: 'A unit that has been through one lock never overheats again.',
    claims: ['heat'],
    breaks: ['heat.builds', 'heat.lock'],
    steps: {
      addHeat(state, unit) {
        if (unit.overheatEndsAt === 0) base.addHeat(state, unit);
      },
    },
    witness: scene([ann], [...burst, wait(150), ...burst, idle]),
  },
  {
    id: 'scifi-aim-lifts-lock',
    mistake: 'An aim clears the overheat lock along with the scan.',
    claims: ['heat'],
    breaks: ['heat.lock', 'heat.countdown'],
    steps: {
      resolveAim(state, unit, action) {
        const verdict = base.resolveAim(state, unit, action);
        if (verdict.success) unit.overheatEndsAt = 0;
        return verdict;
      },
    },
    witness: scene([ann], [...burst, act('ann', aim(80))]),
  },
  {
    id: 'scifi-body-frame-shots-stay-cold',
    mistake: 'A shot in the body frame adds no heat.',
    claims: ['heat'],
    breaks: ['heat.builds'],
    steps: {
      resolveProject: (state, unit, action) =>
        withSteps(state, action.directionFrame === 'body' ? { addHeat: () => undefined } : {}, () =>
          base.resolveProject(state, unit, action),
        ),
    },
    witness: scene([ann], [...burst.slice(0, 6), act('ann', shoot(1, 0, 'body'))]),
  },
  {
    id: 'scifi-shield-is-for-show',
    mistake: 'A shield is paid for, and absorbs nothing.',
    claims: ['shields'],
    breaks: ['law.shield'],
    steps: { absorb: () => 0 },
    witness: scene([ann, eve], [act('eve', defend()), act('ann', shoot()), idle]),
  },
  {
    id: 'scifi-third-shield-hollow',
    mistake: "From a unit's third shield on, nothing is raised.",
    claims: ['shields'],
    breaks: ['law.shield'],
    steps: () => {
      const raised = new Tally();
      return {
        raiseShield(state, unit, amount) {
          if (raised.add(unit) < 3) base.raiseShield(state, unit, amount);
        },
      };
    },
    witness: scene(
      [ann, eve],
      [act('eve', defend(), defend()), wait(70), act('eve', defend()), act('ann', shoot()), idle],
    ),
  },
  {
    id: 'scifi-blast-goes-round-shield',
    mistake: 'A blast comes straight off the reserve, whatever shield is up.',
    claims: ['shields', 'drones'],
    breaks: ['law.shield'],
    steps: {
      explode: (state, drone) =>
        withSteps(state, { absorb: () => 0 }, () => base.explode(state, drone)),
    },
    witness: scene([ann, eve], [act('eve', defend()), act('ann', deploy), wait(16)]),
  },
  {
    id: 'scifi-unaffordable-shield-given',
    mistake: 'A shield that the unit cannot pay for is raised for nothing.',
    claims: ['shields'],
    breaks: ['defend.out-of-energy', 'energy.price'],
    steps: {
      resolveDefend(state, unit, action) {
        const verdict = base.resolveDefend(state, unit, action);
        if (verdict.outcome !== 'out-of-energy') return verdict;
        base.raiseShield(state, unit, action.energyAmount ?? state.parameters.defaultDefendAmount);
        return succeeded('shielded', { cost: 0 });
      },
    },
    witness: scene([holding(2, ann)], [act('ann', defend())]),
  },
  {
    id: 'scifi-poor-shot-named-as-for-drone',
    mistake: 'A shot that the unit cannot pay for is rejected under the name that a drone uses.',
    claims: ['projectiles'],
    breaks: ['project.out-of-energy', 'project.fires'],
    steps: {
      resolveProject(state, unit, action) {
        const verdict = base.resolveProject(state, unit, action);
        return verdict.outcome === 'out-of-energy' ? rejected('no-energy') : verdict;
      },
    },
    witness: scene([holding(2, ann)], [act('ann', shoot())]),
  },
];
