import { defaultSteps as base, distance, rejected, type UnitState } from '@rulewright/engine-scifi';
import type { Recipe } from './fault.js';
import { countingFrom, withoutWalls } from './patches.js';
import { act, ann, idle, move, scene, screen, wait } from './scene.js';

export const movement: Recipe[] = [
  {
    id: 'scifi-north-is-plus-y',
    mistake: 'A move takes north to be +y.',
    claims: ['movement'],
    breaks: ['motion.velocity', 'law.symmetry'],
    steps: {
      activeMove(state, unit) {
        const active = base.activeMove(state, unit);
        return (
          active && { ...active, direction: { x: active.direction.x, y: -active.direction.y } }
        );
      },
    },
    witness: scene([ann], [act('ann', move(0)), wait(35)]),
  },
  {
    id: 'scifi-move-from-upper-body',
    mistake: 'In the body frame, a move counts from the upper body.',
    claims: ['movement'],
    breaks: ['move.body-frame', 'law.frames', 'motion.velocity'],
    steps: countingFrom('move', (unit) => unit.upperBodyFacingDegrees),
    witness: scene(
      [{ ...ann, upperBodyFacingDegrees: 0 }],
      [act('ann', move(0, 2, 'body')), wait(35)],
    ),
  },
  {
    id: 'scifi-no-top-speed',
    mistake: 'A move gets whatever speed it asks for.',
    claims: ['movement'],
    breaks: ['motion.top-speed'],
    steps: {
      allowedSpeed: (_state, asked) => asked,
    },
    witness: scene([ann], [act('ann', move(90, 5)), wait(17)]),
  },
  {
    id: 'scifi-instant-velocity',
    mistake: 'A unit takes on the velocity of its move in a single tick.',
    claims: ['movement'],
    breaks: ['motion.acceleration', 'motor.starting', 'motor.braking'],
    steps: {
      accelerate(state, unit) {
        const share = base.accelerate(state, unit);
        unit.velocity = base.wantedVelocity(state, unit);
        return share;
      },
    },
    witness: scene([ann], [act('ann', move())]),
  },
  {
    id: 'scifi-move-never-ends',
    mistake: 'A move runs until another replaces it.',
    claims: ['movement'],
    breaks: ['motion.ends', 'motor.resting'],
    steps: {
      expireMove: () => undefined,
    },
    witness: scene([ann], [act('ann', move()), wait(105)]),
  },
  {
    id: 'scifi-move-ends-early',
    mistake: "A move's lifetime is counted down at 60 ticks a second.",
    claims: ['movement'],
    breaks: ['motion.lasts'],
    parameters: ({ moveLifetimeSeconds }) => ({ moveLifetimeSeconds: moveLifetimeSeconds / 2 }),
    witness: scene([ann], [act('ann', move()), wait(36)]),
  },
  {
    id: 'scifi-disconnect-stops',
    mistake: 'A move ends when its client disconnects.',
    claims: ['movement'],
    breaks: ['motion.disconnected', 'motion.lasts'],
    steps: {
      expireMove(state, unit) {
        if (state.disconnected.has(unit.id)) unit.move = undefined;
        base.expireMove(state, unit);
      },
    },
    witness: scene([ann], [act('ann', move()), { op: 'wait', ticks: 35, disconnected: ['ann'] }]),
  },
  {
    id: 'scifi-walks-through-walls',
    mistake: 'Bodies are stopped by the edges of the arena, but not by walls.',
    claims: ['movement'],
    breaks: ['motion.walls', 'move.blocked', 'motor.blocked'],
    steps: {
      displace: (state, body, step) => base.displace(withoutWalls(state), body, step),
    },
    witness: scene([ann], [act('ann', move()), wait(20)], { walls: [screen] }),
  },
  {
    id: 'scifi-never-blocked',
    mistake: "A move's feedback never says that it is blocked.",
    claims: ['movement'],
    breaks: ['move.blocked'],
    steps: {
      isBlocked: () => false,
    },
    witness: scene([{ ...ann, x: 0.35 }], [act('ann', move(270)), wait(10), act('ann', move(270))]),
  },
  {
    id: 'scifi-motor-flat-rate',
    mistake: 'Every tick of a move costs the full rate, even while cruising.',
    claims: ['movement'],
    breaks: ['motor.cruising', 'motor.full-rate'],
    steps: {
      motorCost: (state, unit, share) =>
        base.motorCost(state, unit, base.activeMove(state, unit) ? 1 : share),
    },
    witness: scene([ann], [act('ann', move()), wait(40)]),
  },
  {
    id: 'scifi-motor-rate-per-second',
    mistake: "The motor's cost is taken to be for a second, and not for a tick.",
    claims: ['movement'],
    breaks: ['motor.starting', 'motor.blocked', 'motor.braking', 'motor.turning'],
    steps: {
      motorCost: (state, unit, share) =>
        base.motorCost(state, unit, share) / state.parameters.ticksPerSecond,
    },
    witness: scene([ann], [act('ann', move()), wait(35)]),
  },
  {
    id: 'scifi-motor-by-acceleration',
    mistake: "The motor's cost is multiplied by the acceleration itself, and not by its share.",
    claims: ['movement'],
    breaks: ['motor.full-rate'],
    steps: {
      motorCost: (state, unit, share) =>
        base.motorCost(state, unit, share * state.parameters.accelerationMps2),
    },
    witness: scene([ann], [act('ann', move())]),
  },
  {
    id: 'scifi-pushing-is-free',
    mistake: 'A move costs nothing while a wall holds it back.',
    claims: ['movement'],
    breaks: ['motor.blocked'],
    steps: {
      motorCost: (state, unit, share) => (unit.blocked ? 0 : base.motorCost(state, unit, share)),
    },
    witness: scene([{ ...ann, x: 0.35 }], [act('ann', move(270)), wait(20)]),
  },
  {
    id: 'scifi-blocked-for-good',
    mistake: 'A unit that has met a wall is told that it is blocked from then on.',
    claims: ['movement'],
    breaks: ['move.blocked'],
    steps: () => {
      const met = new WeakSet<UnitState>();
      return {
        isBlocked: (state, unit, contacts) =>
          (base.isBlocked(state, unit, contacts) ? met.add(unit) : met).has(unit),
      };
    },
    witness: scene(
      [{ ...ann, x: 0.32 }],
      [
        act('ann', move(270)),
        wait(5),
        ...[1, 2, 3].flatMap(() => [act('ann', move(90, 1)), wait(50)]),
      ],
    ),
  },
  {
    id: 'scifi-body-frame-of-the-start',
    mistake: 'A move in the body frame counts from where the legs faced before the first move.',
    claims: ['movement'],
    breaks: ['move.body-frame'],
    steps: () => {
      const first = new WeakMap<UnitState, number>();
      return countingFrom('move', (unit) => {
        if (!first.has(unit)) first.set(unit, unit.lowerBodyFacingDegrees);
        return first.get(unit) ?? 0;
      });
    },
    witness: scene(
      [ann],
      [act('ann', move(0)), wait(110), idle, act('ann', move(90, 0.5, 'body')), wait(42)],
    ),
  },
  {
    id: 'scifi-only-five-bodies-move',
    mistake: 'Only the first five units of the roster are moved.',
    claims: ['movement'],
    breaks: ['motion.velocity', 'motion.disconnected'],
    steps: { motionOrder: (state) => base.motionOrder(state).slice(0, 5) },
    witness: scene(
      [...[1, 3, 5, 7, 13].map((y) => ({ ...ann, id: `ann${y}`, y })), ann],
      [act('ann', move()), wait(40)],
    ),
  },
  {
    id: 'scifi-top-speed-refused',
    mistake: 'A move at exactly the top speed is rejected, as a faster one may be.',
    claims: ['movement'],
    breaks: ['move.accepted'],
    steps: {
      resolveMove: (state, unit, action) =>
        (action.speedMetersPerSecond ?? 0) >= state.parameters.maxSpeedMetersPerSecond
          ? rejected('too-fast')
          : base.resolveMove(state, unit, action),
    },
    witness: scene([ann], [act('ann', move(90, 3))]),
  },
  {
    id: 'scifi-acceleration-limited-by-axis',
    mistake:
      'Acceleration is limited along each axis, so a unit gets up to speed too fast on a diagonal.',
    claims: ['movement'],
    breaks: ['motion.acceleration', 'law.straight-line'],
    steps: {
      accelerate(state, unit) {
        const wanted = state.steps.wantedVelocity(state, unit);
        const most = state.steps.mostSpeedChange(state, unit);
        const towards = (from: number, to: number): number =>
          Math.max(from - most, Math.min(from + most, to));
        const before = unit.velocity;
        unit.velocity = { x: towards(before.x, wanted.x), y: towards(before.y, wanted.y) };
        return Math.min(1, distance(before, unit.velocity) / most);
      },
    },
    witness: scene([ann], [act('ann', move(135, 3)), wait(11)]),
  },
  {
    id: 'scifi-reconnect-renews-move',
    mistake: 'A client that connects again counts as a command, so its move starts a new lifetime.',
    claims: ['movement'],
    breaks: ['motion.lasts', 'motion.ends', 'motion.disconnected'],
    steps: () => {
      const away = new WeakSet<UnitState>();
      return {
        expireMove(state, unit) {
          base.expireMove(state, unit);
          if (state.disconnected.has(unit.id)) away.add(unit);
          else if (away.delete(unit) && unit.move) {
            unit.move.endsAt = base.tickAfter(state, state.parameters.moveLifetimeSeconds);
          }
        },
      };
    },
    witness: scene(
      [ann],
      [act('ann', move()), { op: 'wait', ticks: 50, disconnected: ['ann'] }, wait(60)],
    ),
  },
];
