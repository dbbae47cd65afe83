import { defaultSteps as base, distance, turnBetween, type Steps } from '@rulewright/engine-scifi';
import type { Point } from '@rulewright/spec-scifi/messages';
import type { Recipe } from './fault.js';
import { countingFrom, withoutWalls, withSteps } from './patches.js';
import {
  act,
  aim,
  ann,
  bob,
  consent,
  eve,
  grab,
  holding,
  idle,
  max,
  move,
  scene,
  screen,
  shoot,
  wait,
} from './scene.js';

export const shots: Recipe[] = [
  {
    id: 'scifi-wide-shot-costs',
    mistake: 'A shot is paid for before its direction is checked.',
    claims: ['projectiles'],
    breaks: ['command.no-effect', 'project.torso'],
    steps: {
      resolveProject(state, unit, action) {
        const verdict = base.resolveProject(state, unit, action);
        if (verdict.outcome !== 'outside-torso-direction') return verdict;
        return {
          ...verdict,
          fee: base.readAmount(state, action, state.parameters.defaultProjectAmount),
        };
      },
    },
    witness: scene([ann], [act('ann', shoot(10, 270))]),
  },
  {
    id: 'scifi-torso-excludes-90',
    mistake: 'A shot at exactly 90 degrees from the facing is rejected.',
    claims: ['projectiles'],
    breaks: ['project.torso', 'project.body-frame'],
    steps: {
      isWithinTorso: (state, unit, heading) =>
        Math.abs(turnBetween(unit.upperBodyFacingDegrees, heading)) <
        state.parameters.torsoLimitDegrees - 1e-9,
    },
    witness: scene([ann], [act('ann', shoot(10, 180))]),
  },
  {
    id: 'scifi-shot-from-lower-body',
    mistake: 'In the body frame, a shot counts from the lower body.',
    claims: ['projectiles'],
    breaks: ['project.body-frame', 'law.frames', 'shot.line'],
    steps: countingFrom('project', (unit) => unit.lowerBodyFacingDegrees),
    witness: scene([{ ...ann, lowerBodyFacingDegrees: 270 }], [act('ann', shoot(10, 0, 'body'))]),
  },
  {
    id: 'scifi-shot-ignores-fresh-aim',
    mistake: 'A shot is checked against the facing that the unit had before its command.',
    claims: ['projectiles'],
    breaks: ['project.after-aim', 'command.in-order'],
    steps: {
      resolveCommand(state, unit, actions) {
        const before = { ...unit };
        const isWithinTorso: Steps['isWithinTorso'] = (_state, _unit, heading) =>
          base.isWithinTorso(state, before, heading);
        withSteps(state, { isWithinTorso }, () => base.resolveCommand(state, unit, actions));
      },
    },
    witness: scene([ann], [act('ann', aim(270), shoot(10, 270))]),
  },
  {
    id: 'scifi-shot-on-credit',
    mistake: 'A shot that costs more than the reserve is fired anyway.',
    claims: ['projectiles', 'debug'],
    breaks: ['project.out-of-energy'],
    steps: {
      canAfford: () => true,
    },
    witness: scene([holding(5, ann)], [act('ann', shoot())]),
  },
  {
    id: 'scifi-double-shot',
    mistake: 'The cooldown begins only when the tick is over, so one command can fire twice.',
    claims: ['projectiles'],
    breaks: ['project.cooldown'],
    steps: {
      isReloading: (state, unit) =>
        base.isReloading(state, unit) &&
        unit.projectReadyAt !== base.tickAfter(state, state.parameters.projectCooldownSeconds),
    },
    witness: scene([ann], [act('ann', shoot(), shoot())]),
  },
  {
    id: 'scifi-shot-hits-at-once',
    mistake: 'A shot covers its whole line in the tick in which it is fired.',
    claims: ['projectiles'],
    breaks: ['shot.travels'],
    steps: {
      flyShot: (state, shot) => base.flyShot(state, { ...shot, metersPerTick: shot.rangeMeters }),
    },
    witness: scene([ann, { ...max, x: 16 }], [act('ann', shoot())]),
  },
  {
    id: 'scifi-shot-through-walls',
    mistake: 'A shot flies through walls.',
    claims: ['projectiles'],
    breaks: ['shot.walls'],
    steps: {
      rangeToTerrain: (state, origin, direction) =>
        base.rangeToTerrain(withoutWalls(state), origin, direction),
    },
    witness: scene([ann, max], [act('ann', shoot()), wait(8)], { walls: [screen] }),
  },
  {
    id: 'scifi-shot-flies-on',
    mistake: 'A shot flies on after a hit, and strikes again in the next tick.',
    claims: ['projectiles'],
    breaks: ['hit.source'],
    steps: {
      flyShot(state, shot) {
        base.flyShot(state, shot);
        return shot.flownMeters < shot.rangeMeters;
      },
    },
    witness: scene([ann, eve], [act('ann', shoot()), wait(2)]),
  },
  {
    id: 'scifi-teammates-take-half',
    mistake: 'A shot deals half its damage to a teammate.',
    claims: ['projectiles'],
    breaks: ['law.damage'],
    steps: {
      shotDamage: (state, shot, victim) =>
        base.shotDamage(state, shot, victim) / (victim.team === shot.owner.team ? 2 : 1),
    },
    witness: scene([ann, bob], [act('ann', shoot(10, 180)), idle]),
  },
  {
    id: 'scifi-damage-fades',
    mistake: 'A shot loses one percent of its damage for each metre that it flies.',
    claims: ['projectiles', 'rulings'],
    breaks: ['hit.damage'],
    steps: {
      shotDamage: (state, shot, victim) =>
        base.shotDamage(state, shot, victim) * 0.99 ** distance(shot.origin, victim),
    },
    witness: scene([ann, eve], [act('ann', shoot()), idle]),
  },
  {
    id: 'scifi-torso-limit-ends-at-north',
    mistake: 'The turn to a shot is a plain difference of angles, so one across north is too wide.',
    claims: ['projectiles'],
    breaks: ['project.torso', 'project.body-frame'],
    steps: {
      isWithinTorso: (state, unit, headingDegrees) =>
        Math.abs(headingDegrees - unit.upperBodyFacingDegrees) <= 180 &&
        base.isWithinTorso(state, unit, headingDegrees),
    },
    witness: scene([{ ...ann, upperBodyFacingDegrees: 0 }], [act('ann', shoot(10, 315))]),
  },
  {
    id: 'scifi-towed-unit-fires-from-old-place',
    mistake:
      'The muzzle is not carried along by a tether, so a unit in tow fires from where it was grabbed.',
    claims: ['projectiles', 'towing'],
    breaks: ['shot.line', 'shot.hits'],
    steps: () => {
      const muzzles = new WeakMap<object, Point>();
      return {
        attachCargo(state, unit, cargo) {
          muzzles.set(cargo, { x: cargo.x, y: cargo.y });
          base.attachCargo(state, unit, cargo);
        },
        launchShot(state, owner, launch) {
          const { x, y } = owner;
          if (owner.holder) Object.assign(owner, muzzles.get(owner));
          base.launchShot(state, owner, launch);
          Object.assign(owner, { x, y });
        },
      };
    },
    witness: scene(
      [ann, bob, { ...max, y: bob.y }],
      [
        act('bob', consent),
        act('ann', grab('bob'), move(0)),
        wait(45),
        act('bob', shoot()),
        wait(12),
      ],
    ),
  },
];
