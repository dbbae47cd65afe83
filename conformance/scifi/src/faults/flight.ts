import {
  defaultSteps as base,
  rejected,
  type ShotState,
  type UnitState,
} from '@rulewright/engine-scifi';
import type { Recipe } from './fault.js';
import { act, aim, ann, bob, consent, eve, grab, max, move, scene, shoot, wait } from './scene.js';

const isMoving = ({ velocity }: UnitState): boolean => velocity.x !== 0 || velocity.y !== 0;

export const flight: Recipe[] = [
  {
    id: 'scifi-shot-misses-the-moving',
    mistake: 'A shot passes through a unit that moves.',
    claims: ['projectiles', 'movement'],
    breaks: ['shot.hits', 'law.moving-target'],
    steps: {
      canStrike: (state, shot, unit) => !isMoving(unit) && base.canStrike(state, shot, unit),
    },
    witness: scene([ann, max], [act('max', move(270, 1)), act('ann', shoot()), wait(40)]),
  },
  {
    id: 'scifi-shot-picks-targets-when-fired',
    mistake: 'A shot can strike only the units that are on its line when it is fired.',
    claims: ['projectiles', 'movement'],
    breaks: ['law.moving-target'],
    steps: () => {
      const lined = new WeakMap<ShotState, UnitState[]>();
      return {
        canStrike: (state, shot, unit) =>
          (lined.get(shot) ?? []).includes(unit) && base.canStrike(state, shot, unit),
        flyShot(state, shot) {
          const isOnLine = (one: UnitState): boolean =>
            base.impactMeters(state, shot, one, Infinity) !== undefined;
          if (!lined.has(shot)) lined.set(shot, state.units.filter(isOnLine));
          return base.flyShot(state, shot);
        },
      };
    },
    witness: scene(
      [ann, { ...max, x: 11, y: 9.5 }],
      [act('max', move(180, 1)), act('ann', shoot()), wait(25)],
    ),
  },
  {
    id: 'scifi-shot-on-the-run-is-a-blank',
    mistake: 'A shot that is fired on the move is paid for, and never flies.',
    claims: ['projectiles', 'movement'],
    breaks: ['shot.hits'],
    steps: {
      launchShot: (state, owner, launch) =>
        isMoving(owner) ? undefined : base.launchShot(state, owner, launch),
    },
    witness: scene(
      [ann, max],
      [act('ann', move(90, 1)), wait(8), act('ann', move(90, 1), shoot()), wait(40)],
    ),
  },
  {
    id: 'scifi-shot-needs-a-bullseye',
    mistake: 'A shot strikes only within half the radius of a unit.',
    claims: ['projectiles'],
    breaks: ['shot.hits', 'project.after-aim', 'project.body-frame'],
    steps: {
      impactMeters: (state, shot, unit, until) =>
        base.impactMeters(state, shot, { ...unit, radiusMeters: unit.radiusMeters / 2 }, until),
    },
    witness: scene([ann, { ...max, x: 7, y: 10.22 }], [act('ann', shoot()), wait(30)]),
  },
  {
    id: 'scifi-three-hits-at-most',
    mistake: 'A unit that has been struck three times lets all later shots through.',
    claims: ['projectiles'],
    breaks: ['shot.hits'],
    steps: () => {
      const hits = new WeakMap<UnitState, number>();
      return {
        canStrike: (state, shot, unit) =>
          (hits.get(unit) ?? 0) < 3 && base.canStrike(state, shot, unit),
        strike(state, shot, victim) {
          hits.set(victim, (hits.get(victim) ?? 0) + 1);
          base.strike(state, shot, victim);
        },
      };
    },
    witness: scene(
      [ann, eve],
      [1, 2, 3, 4].flatMap(() => [act('ann', shoot(1)), wait(20)]),
    ),
  },
  {
    id: 'scifi-raised-shot-follows-torso',
    mistake: 'An elevated shot flies the way that the torso faces.',
    claims: ['projectiles'],
    breaks: ['shot.line'],
    steps: {
      launchShot: (state, owner, launch) =>
        base.launchShot(state, owner, {
          ...launch,
          ...(launch.elevationDegrees !== 0 && { headingDegrees: owner.upperBodyFacingDegrees }),
        }),
    },
    witness: scene([ann, eve], [act('ann', { ...shoot(10, 30), elevationDegrees: 5 }), wait(3)]),
  },
  {
    id: 'scifi-shots-twice-as-fast',
    mistake: 'A shot flies at twice the declared speed.',
    claims: ['projectiles', 'rulings'],
    breaks: ['shot.speed'],
    parameters: (p) => ({ projectileSpeedMetersPerSecond: 2 * p.projectileSpeedMetersPerSecond }),
    witness: scene([ann, { ...max, x: 15 }], [act('ann', shoot()), wait(20)]),
  },
  {
    id: 'scifi-body-shot-from-269',
    mistake: 'In the body frame, shots from 269 degrees on fire as the negative angle.',
    claims: ['projectiles'],
    breaks: ['project.torso', 'project.body-frame'],
    steps: {
      resolveProject(state, unit, action) {
        const { directionDegrees: asked = 0, directionFrame } = action;
        const near = directionFrame === 'body' && asked >= 269 && asked < 270;
        return base.resolveProject(
          state,
          unit,
          near ? { ...action, directionDegrees: 270 } : action,
        );
      },
    },
    witness: scene([ann], [act('ann', shoot(10, 269, 'body'))]),
  },
  {
    id: 'scifi-negative-body-shot-refused',
    mistake: 'A negative angle in the body frame is rejected, as it may be in the world frame.',
    claims: ['projectiles'],
    breaks: [
      'project.body-frame',
      'project.fires',
      'project.after-aim',
      'law.symmetry',
      'law.frames',
    ],
    steps: {
      resolveProject: (state, unit, action) =>
        (action.directionDegrees ?? 0) < 0
          ? rejected('bad-angle')
          : base.resolveProject(state, unit, action),
    },
    witness: scene([ann], [act('ann', shoot(10, -30, 'body'))]),
  },
  {
    id: 'scifi-shot-passes-towed-unit',
    mistake: 'A unit in tow is taken out of the physics, so shots pass through it.',
    claims: ['projectiles', 'towing'],
    breaks: ['shot.hits', 'hit.friendly-fire'],
    steps: { canStrike: (state, shot, unit) => !unit.holder && base.canStrike(state, shot, unit) },
    witness: scene(
      [ann, bob],
      [act('bob', consent), act('ann', grab('bob'), aim(180), shoot(10, 180)), wait(10)],
    ),
  },
  {
    id: 'scifi-shot-ignores-own-cargo',
    mistake:
      'A shot takes over the bodies that its owner does not collide with, so it passes through the teammate that the owner tows.',
    claims: ['projectiles', 'towing'],
    breaks: ['shot.hits', 'hit.friendly-fire'],
    steps: {
      canStrike: (state, shot, unit) =>
        unit.holder !== shot.owner && base.canStrike(state, shot, unit),
    },
    witness: scene(
      [ann, bob],
      [act('bob', consent), act('ann', grab('bob'), shoot(10, 180)), wait(5)],
    ),
  },
];
