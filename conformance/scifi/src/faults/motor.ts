import {
  defaultSteps as base,
  distance,
  type Steps,
  type UnitState,
} from '@rulewright/engine-scifi';
import type { Recipe } from './fault.js';
import { act, ann, move, scene, wait } from './scene.js';

const speedOf = ({ velocity }: UnitState): number => distance(velocity, { x: 0, y: 0 });

/** Steps under which the motor is billed for a share of its thrust that depends on the speeds before and after. */
function billing(
  share: (before: number, after: number, step: number, unit: UnitState) => number,
): Partial<Steps> {
  return {
    accelerate(state, unit) {
      const before = speedOf(unit);
      const thrust = base.accelerate(state, unit);
      return Math.min(
        thrust,
        share(before, speedOf(unit), base.mostSpeedChange(state, unit), unit),
      );
    },
  };
}

const oneMove = scene([ann], [act('ann', move()), wait(110)]);

export const motor: Recipe[] = [
  {
    id: 'scifi-starting-is-free',
    mistake: 'The motor is not billed while it raises the speed.',
    claims: ['movement'],
    breaks: ['motor.starting', 'motor.turning'],
    steps: billing((before, after) => (after > before ? 0 : 1)),
    witness: oneMove,
  },
  {
    id: 'scifi-braking-is-free',
    mistake: 'The motor is not billed while it lowers the speed.',
    claims: ['movement'],
    breaks: ['motor.braking', 'motor.turning'],
    steps: billing((before, after) => (after < before ? 0 : 1)),
    witness: oneMove,
  },
  {
    id: 'scifi-last-stop-is-free',
    mistake: 'The motor brakes a unit whose move has run out, and is not billed for that.',
    claims: ['movement'],
    breaks: ['motor.braking'],
    steps: billing((_before, _after, _step, unit) => (unit.move ? 1 : 0)),
    witness: oneMove,
  },
  {
    id: 'scifi-turning-is-free',
    mistake: 'The motor is billed for the change of speed, and not of velocity.',
    claims: ['movement'],
    breaks: ['motor.turning'],
    steps: billing((before, after, step) => Math.abs(after - before) / step),
    witness: scene([ann], [act('ann', move(90, 1)), wait(30), act('ann', move(180, 1)), wait(50)]),
  },
  {
    id: 'scifi-thrust-at-half-price',
    mistake: 'Thrust on open ground costs half of what it should.',
    claims: ['movement'],
    breaks: ['motor.starting', 'motor.braking', 'motor.turning'],
    steps: { accelerate: (state, unit) => base.accelerate(state, unit) / 2 },
    witness: oneMove,
  },
  {
    id: 'scifi-stops-dead',
    mistake: 'A unit without a move loses all its speed in one tick, for nothing.',
    claims: ['movement'],
    breaks: ['motor.braking'],
    steps: {
      accelerate(state, unit) {
        if (!base.activeMove(state, unit)) unit.velocity = { x: 0, y: 0 };
        return base.accelerate(state, unit);
      },
    },
    witness: oneMove,
  },
  {
    id: 'scifi-glides-for-ever',
    mistake: 'A unit whose move has run out keeps its velocity.',
    claims: ['movement'],
    breaks: ['motion.ends'],
    steps: { accelerate: (state, unit) => (unit.move ? base.accelerate(state, unit) : 0) },
    witness: oneMove,
  },
  {
    id: 'scifi-walking-into-walls-is-free',
    mistake: 'Only a move of over 1.5 m/s pays for pushing at a wall.',
    claims: ['movement'],
    breaks: ['motor.blocked'],
    steps: {
      motorCost: (state, unit, share) =>
        unit.blocked && (unit.move?.speedMetersPerSecond ?? 0) <= 1.5
          ? 0
          : base.motorCost(state, unit, share),
    },
    witness: scene([{ ...ann, x: 0.32 }], [act('ann', move(270, 1)), wait(50)]),
  },
  {
    id: 'scifi-corners-do-not-block',
    mistake: 'A unit that two walls hold back counts as sliding, and not as blocked.',
    claims: ['movement'],
    breaks: ['move.blocked'],
    steps: {
      isBlocked: (state, unit, contacts) =>
        contacts.length === 1 && base.isBlocked(state, unit, contacts),
    },
    witness: scene(
      [{ ...ann, x: 0.32, y: 0.32 }],
      [act('ann', move(315)), wait(45), act('ann', move(315))],
    ),
  },
  {
    id: 'scifi-move-lasts-half-a-second-more',
    mistake: 'A move runs for 0.6 s beyond its lifetime.',
    claims: ['movement'],
    breaks: ['motor.resting', 'motion.ends'],
    parameters: ({ moveLifetimeSeconds }) => ({ moveLifetimeSeconds: moveLifetimeSeconds + 0.6 }),
    witness: scene([{ ...ann, x: 0.32 }], [act('ann', move(270, 0.6)), wait(80)]),
  },
  {
    id: 'scifi-move-never-runs-out-while-away',
    mistake:
      'A move goes on while its client is disconnected, but its lifetime is not checked meanwhile.',
    claims: ['movement'],
    breaks: ['motion.ends', 'motion.lasts'],
    steps: {
      expireMove(state, unit) {
        if (!state.disconnected.has(unit.id)) base.expireMove(state, unit);
      },
    },
    witness: scene([ann], [act('ann', move()), { op: 'wait', ticks: 130, disconnected: ['ann'] }]),
  },
  {
    id: 'scifi-creeping-move-is-a-stop',
    mistake:
      'The threshold below which a unit counts as at rest is applied to its move, so one of under 0.25 m/s goes nowhere.',
    claims: ['movement'],
    breaks: ['motion.velocity'],
    steps: { allowedSpeed: (state, asked) => (asked < 0.25 ? 0 : base.allowedSpeed(state, asked)) },
    witness: scene([ann], [act('ann', move(90, 0.2)), wait(40)]),
  },
];
