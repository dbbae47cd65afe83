import {
  defaultSteps as base,
  turnBetween,
  wrapDegrees,
  type UnitState,
} from '@rulewright/engine-scifi';
import type { Recipe } from './fault.js';
import { act, aim, ann, holding, idle, move, scene, screen, wait } from './scene.js';
import { Tally } from './tally.js';

function speedOf({ velocity }: UnitState): number {
  return Math.hypot(velocity.x, velocity.y);
}

export const motorShortcuts: Recipe[] = [
  {
    id: 'scifi-slowing-down-unbilled',
    mistake: 'The motor is not charged in a tick in which it lowers the speed.',
    claims: ['movement'],
    breaks: ['motor.braking', 'motor.turning'],
    steps: {
      accelerate(state, unit) {
        const before = speedOf(unit);
        const share = base.accelerate(state, unit);
        return speedOf(unit) < before ? 0 : share;
      },
    },
    witness: scene([ann], [act('ann', move()), wait(15), act('ann', move(90, 0))]),
  },
  {
    id: 'scifi-swerving-unbilled',
    mistake: 'The motor is charged for the change of speed alone, so a bend costs next to nothing.',
    claims: ['movement'],
    breaks: ['motor.turning'],
    steps: {
      accelerate(state, unit) {
        const before = speedOf(unit);
        base.accelerate(state, unit);
        return Math.min(1, Math.abs(speedOf(unit) - before) / base.mostSpeedChange(state, unit));
      },
    },
    witness: scene([ann], [act('ann', move()), wait(15), act('ann', move(135))]),
  },
  {
    id: 'scifi-stall-billed-for-a-second',
    mistake: 'A move pays for the first second that it spends against a wall, and then no more.',
    claims: ['movement'],
    breaks: ['motor.blocked'],
    steps: () => {
      const stalled = new Tally();
      return {
        motorCost: (state, unit, share) =>
          unit.blocked && unit.move && stalled.add(unit.move) > state.parameters.ticksPerSecond
            ? 0
            : base.motorCost(state, unit, share),
      };
    },
    witness: scene([ann], [act('ann', move()), wait(55)], { walls: [screen] }),
  },
  {
    id: 'scifi-south-edge-push-unbilled',
    mistake: 'Being held back by the south edge of the arena costs nothing.',
    claims: ['movement'],
    breaks: ['motor.blocked'],
    steps: {
      motorCost: (state, unit, share) =>
        unit.blocked && unit.y + unit.radiusMeters > state.terrain.heightMeters - 1e-6
          ? 0
          : base.motorCost(state, unit, share),
    },
    witness: scene([{ ...ann, y: 19.5 }], [act('ann', move(180)), wait(20)]),
  },
  {
    id: 'scifi-absent-client-unbilled',
    mistake: 'A move runs on while its client is away, but is not charged.',
    claims: ['movement'],
    breaks: ['motor.blocked', 'motor.starting', 'motion.disconnected'],
    steps: {
      motorCost: (state, unit, share) =>
        state.disconnected.has(unit.id) ? 0 : base.motorCost(state, unit, share),
    },
    witness: scene([ann], [act('ann', move()), { op: 'wait', ticks: 3, disconnected: ['ann'] }]),
  },
  {
    id: 'scifi-repeated-move-not-renewed',
    mistake: 'A move that equals the running one keeps the old deadline.',
    claims: ['movement'],
    breaks: ['motion.lasts', 'motor.blocked'],
    steps: {
      resolveMove(state, unit, action) {
        const old = unit.move;
        const verdict = base.resolveMove(state, unit, action);
        if (
          old &&
          old.headingDegrees === unit.move?.headingDegrees &&
          old.speedMetersPerSecond === unit.move.speedMetersPerSecond
        ) {
          unit.move = old;
        }
        return verdict;
      },
    },
    witness: scene([ann], [act('ann', move()), wait(45), act('ann', move()), wait(20)]),
  },
  {
    id: 'scifi-legs-swing-torso',
    mistake: 'The upper body is carried round by every turn of the lower.',
    claims: ['movement'],
    breaks: ['aim.independent'],
    steps: {
      turnLowerBody(state, unit) {
        const before = unit.lowerBodyFacingDegrees;
        base.turnLowerBody(state, unit);
        const turn = turnBetween(before, unit.lowerBodyFacingDegrees);
        unit.upperBodyFacingDegrees = wrapDegrees(unit.upperBodyFacingDegrees + turn);
      },
    },
    witness: scene([ann], [act('ann', move(180))]),
  },
  {
    id: 'scifi-last-drop-drives-for-ever',
    mistake: 'A tick of the motor that would empty the reserve is free, and the unit drives on.',
    claims: ['movement'],
    breaks: ['motor.starting', 'energy.empty', 'motor.blocked'],
    steps: {
      motorCost(state, unit, share) {
        const cost = base.motorCost(state, unit, share);
        return base.canAfford(state, unit, cost) ? cost : 0;
      },
    },
    witness: scene([holding(0.1, ann)], [act('ann', move()), idle]),
  },
  {
    id: 'scifi-heading-in-steps',
    mistake: 'The direction of a move is rounded to a multiple of 5 degrees.',
    claims: ['movement'],
    breaks: ['law.straight-line'],
    steps: {
      resolveMove(state, unit, action) {
        const asked = base.readHeading(state, action, unit.lowerBodyFacingDegrees);
        if (asked === undefined) return base.resolveMove(state, unit, action);
        const directionDegrees = wrapDegrees(5 * Math.round(asked / 5));
        return base.resolveMove(state, unit, {
          ...action,
          directionDegrees,
          directionFrame: 'world',
        });
      },
    },
    witness: scene([{ ...ann, lowerBodyFacingDegrees: 92 }], [act('ann', move(92)), wait(20)]),
  },
  {
    id: 'scifi-aim-steers',
    mistake: 'An aim in a command of its own also turns the move that is running.',
    claims: ['movement'],
    breaks: ['law.straight-line', 'motion.velocity'],
    steps: {
      resolveAim(state, unit, action) {
        const verdict = base.resolveAim(state, unit, action);
        const { move: running, upperBodyFacingDegrees: directionDegrees } = unit;
        if (
          !running ||
          running.endsAt === base.tickAfter(state, state.parameters.moveLifetimeSeconds)
        )
          return verdict;
        const { speedMetersPerSecond } = running;
        base.resolveMove(state, unit, {
          ...action,
          directionDegrees,
          directionFrame: 'world',
          speedMetersPerSecond,
        });
        return verdict;
      },
    },
    witness: scene([ann], [act('ann', move()), wait(10), act('ann', aim(0)), wait(10)]),
  },
  {
    id: 'scifi-last-stop-unbilled',
    mistake: 'The motor brakes a unit whose move has run out, and is not charged for it.',
    claims: ['movement'],
    breaks: ['motor.braking'],
    steps: {
      motorCost: (state, unit, share) => (unit.move ? base.motorCost(state, unit, share) : 0),
    },
    witness: scene([ann], [act('ann', move(90, 3)), wait(115)]),
  },
];
