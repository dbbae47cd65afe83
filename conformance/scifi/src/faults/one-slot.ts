import { defaultSteps as base, type ShotState, vectorOf } from '@rulewright/engine-scifi';
import type { Recipe } from './fault.js';
import { act, aim, ann, max, scene, shoot, wait } from './scene.js';

const twoInFlight = scene(
  [ann, { ...max, x: 12 }],
  [act('ann', shoot(10)), wait(9), act('ann', shoot(2, 135)), wait(20)],
);

/** Engines that keep on a unit what belongs to each of its shots. */
export const oneSlot: Recipe[] = [
  {
    id: 'scifi-second-shot-replaces-first',
    mistake: 'A unit has one shot in flight, so the next one takes it away.',
    claims: ['projectiles'],
    breaks: ['law.damage', 'shot.hits'],
    steps: {
      launchShot(state, owner, launch) {
        state.shots = state.shots.filter((shot) => shot.owner !== owner);
        base.launchShot(state, owner, launch);
      },
    },
    witness: twoInFlight,
  },
  {
    id: 'scifi-second-shot-turns-first',
    mistake: "A unit's shots share one direction, so the next one turns those in flight.",
    claims: ['projectiles'],
    breaks: ['law.damage', 'shot.hits', 'shot.line'],
    steps: {
      launchShot(state, owner, launch) {
        for (const shot of state.shots.filter((one) => one.owner === owner))
          Object.assign(shot.direction, vectorOf(launch.headingDegrees));
        base.launchShot(state, owner, launch);
      },
    },
    witness: twoInFlight,
  },
  {
    id: 'scifi-shot-follows-the-aim',
    mistake: 'A shot in flight is turned when its owner aims elsewhere.',
    claims: ['projectiles'],
    breaks: ['shot.hits', 'shot.line'],
    steps: () => {
      const facings = new WeakMap<ShotState, number>();
      return {
        flyShot(state, shot) {
          const facing = shot.owner.upperBodyFacingDegrees;
          if (facing !== (facings.get(shot) ?? facing))
            Object.assign(shot.direction, vectorOf(facing));
          facings.set(shot, facing);
          return base.flyShot(state, shot);
        },
      };
    },
    witness: scene([ann, max], [act('ann', shoot()), act('ann', aim(0)), wait(20)]),
  },
];
