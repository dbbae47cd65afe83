import { defaultSteps as base, distance, type BodyState, type Box } from '@rulewright/engine-scifi';
import type { Point } from '@rulewright/spec-scifi/messages';
import type { Recipe } from './fault.js';
import { withoutWalls } from './patches.js';
import { act, ann, idle, max, move, scene, siphon, wait } from './scene.js';

const SAMPLE_METERS = 0.25;

function isInside([west, north, east, south]: Box, { x, y }: Point): boolean {
  return x >= west && x <= east && y >= north && y <= south;
}

export const lineOfSight: Recipe[] = [
  {
    id: 'scifi-sight-steps-over-thin-walls',
    mistake: 'A line of sight is sampled every quarter of a metre, so it can miss a thinner wall.',
    claims: ['vision'],
    breaks: ['vision.walls'],
    steps: {
      isLineClear(state, from, to) {
        if (base.isLineClear(state, from, to)) return true;
        const length = distance(from, to);
        for (let meters = SAMPLE_METERS; meters < length; meters += SAMPLE_METERS) {
          const x = from.x + ((to.x - from.x) * meters) / length;
          const y = from.y + ((to.y - from.y) * meters) / length;
          if (state.terrain.walls.some((wall) => isInside(wall, { x, y }))) return false;
        }
        return true;
      },
    },
    witness: scene([ann, max], [idle], { walls: [{ x: 6.3, y: 8, width: 0.1, height: 4 }] }),
  },
  {
    id: 'scifi-siphon-line-kept-until-actor-moves',
    mistake:
      "A siphon's line of sight is kept until the actor moves, so a target gains nothing by taking cover.",
    claims: ['siphon', 'movement'],
    breaks: ['siphon.blocked'],
    steps: () => {
      const kept = new WeakMap<BodyState, Set<BodyState>>();
      return {
        displace(state, body, step) {
          if (step.x !== 0 || step.y !== 0) kept.delete(body);
          return base.displace(state, body, step);
        },
        siphonRefusal: (state, unit, target) =>
          base.siphonRefusal(
            kept.get(unit)?.has(target) ? withoutWalls(state) : state,
            unit,
            target,
          ),
        moveSiphoned(state, unit, target, loss) {
          kept.set(unit, (kept.get(unit) ?? new Set<BodyState>()).add(target));
          base.moveSiphoned(state, unit, target, loss);
        },
      };
    },
    witness: scene(
      [ann, max],
      [act('ann', siphon('max')), act('max', move(180)), wait(60), act('ann', siphon('max'))],
      { walls: [{ x: 6, y: 10.5, width: 0.5, height: 4 }] },
    ),
  },
];
