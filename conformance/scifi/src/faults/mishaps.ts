import { defaultSteps as base } from '@rulewright/engine-scifi';
import type { Recipe } from './fault.js';
import { act, ann, eve, grab, move, scene, shoot, wait, withBox } from './scene.js';

const breaks = ['law.move-lifetime', 'motion.lasts', 'motion.ends'];

/** Engines in which something that happens to a unit ends its move, or keeps it from ending. */
export const mishaps: Recipe[] = [
  {
    id: 'scifi-snap-ends-the-move',
    mistake: 'A tether that snaps also ends the move of its holder.',
    claims: ['towing'],
    breaks,
    steps: {
      tetherSnaps(state, unit, cargo) {
        const snaps = base.tetherSnaps(state, unit, cargo);
        if (snaps) unit.move = undefined;
        return snaps;
      },
    },
    witness: scene(
      [ann],
      [act('ann', move(90, 1), grab('box')), wait(45)],
      withBox({ x: 2.9, y: 10, radiusMeters: 1.7 }),
    ),
  },
  {
    id: 'scifi-hit-ends-the-move',
    mistake: 'Damage clears the move of its victim.',
    claims: ['projectiles', 'movement'],
    breaks,
    steps: {
      damage(state, unit, amount) {
        base.damage(state, unit, amount);
        unit.move = undefined;
      },
    },
    witness: scene([ann, eve], [act('eve', move(90, 1)), act('ann', shoot()), wait(45)]),
  },
  {
    id: 'scifi-firing-ends-the-move',
    mistake: 'A shot takes the place of the move that came before it in its command.',
    claims: ['projectiles', 'movement'],
    breaks,
    steps: {
      launchShot(state, owner, launch) {
        base.launchShot(state, owner, launch);
        owner.move = undefined;
      },
    },
    witness: scene([ann], [act('ann', move(90, 1), shoot()), wait(45)]),
  },
  {
    id: 'scifi-haul-never-runs-out',
    mistake: 'The code for a unit that tows lacks the check of how long its move has run.',
    claims: ['towing'],
    breaks,
    steps: {
      expireMove(state, unit) {
        if (!unit.tether) base.expireMove(state, unit);
      },
    },
    witness: scene([ann], [act('ann', grab('box')), act('ann', move(90, 1)), wait(100)], withBox()),
  },
];
