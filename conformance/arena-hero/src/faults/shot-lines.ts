import {
  defaultSteps as base,
  distance,
  isObstacle,
  isResource,
  occupantsAt,
  sameCell,
} from '@rulewright/engine-arena-hero';
import type { Cell, Input } from '@rulewright/spec-arena-hero/messages';
import type { Recipe } from './fault.js';
import {
  beaconAt,
  blue,
  green,
  nth,
  obstacles,
  points,
  red,
  scene,
  shoot,
  type Part,
} from './scene.js';

const atTwo = [red.ranger([1, 1], shoot([3, 1], nth(2))), blue.core([3, 1])];
const atThree = [red.ranger([1, 1], shoot([4, 1], nth(2))), blue.core([4, 1])];

function shotAt(target: Cell, ...rest: Part[]): Input {
  return scene(red.ranger([1, 1], shoot(target, nth(2))), blue.core(target), ...rest);
}

/** Mistakes about where a shot can go. */
export const shotLines: Recipe[] = [
  {
    id: 'shot-through-obstacle',
    mistake: 'Only Units and Cores are looked for on the line of fire.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.shot-obstacle'],
    steps: { blocksShot: (state, _ranger, cell) => occupantsAt(state, cell).length > 0 },
    witness: scene(...atTwo, obstacles([2, 1])),
  },
  {
    id: 'shot-through-bodies',
    mistake: 'Shots pass Units and Cores, as they do in later editions.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.shot-bodies'],
    parameters: { piercingShots: true },
    witness: scene(...atTwo, red.core([2, 1])),
  },
  {
    id: 'shot-through-friends',
    mistake: 'A Ranger fires past the objects of its own side.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.shot-bodies'],
    steps: {
      blocksShot: (state, ranger, cell) =>
        base.blocksShot(state, ranger, cell) && occupantsAt(state, cell)[0]?.owner !== ranger.owner,
    },
    witness: scene(...atTwo, red.core([2, 1])),
  },
  {
    id: 'shot-through-cores',
    mistake: 'The line of fire is checked against Units, and Cores are forgotten.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.shot-bodies'],
    steps: {
      blocksShot: (state, _ranger, cell) =>
        isObstacle(state, cell) || occupantsAt(state, cell).some(({ kind }) => kind === 'UNIT'),
    },
    witness: scene(...atTwo, red.core([2, 1])),
  },
  {
    id: 'shot-through-bystanders',
    mistake: "Only the objects of the Ranger's owner and of the target's owner stop a shot.",
    claims: ['0.1', 'combat'],
    breaks: ['combat.shot-bodies'],
    steps: {
      blocksShot(state, ranger, cell) {
        const aim = ranger.action.type === 'SHOOT' ? ranger.action.target_id : undefined;
        const parties = [ranger.owner, state.entities.get(aim ?? '')?.owner];
        return (
          isObstacle(state, cell) ||
          occupantsAt(state, cell).some(({ owner }) => parties.includes(owner))
        );
      },
    },
    witness: scene(...atTwo, green.core([2, 1])),
  },
  {
    id: 'shot-checks-first-cell-only',
    mistake: 'Only the cell next to the Ranger can stop a shot.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.shot-obstacle', 'combat.shot-bodies'],
    steps: {
      blocksShot: (state, ranger, cell) =>
        distance(ranger.position, cell) === 1 && base.blocksShot(state, ranger, cell),
    },
    witness: scene(...atThree, obstacles([3, 1])),
  },
  {
    id: 'shot-line-only-counts-up',
    mistake: 'The loop over the line of fire never runs for a shot that goes up or left.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.shot-obstacle', 'combat.shot-bodies'],
    steps: {
      isShotBlocked: (state, ranger, to) =>
        to[0] >= ranger.position[0] &&
        to[1] >= ranger.position[1] &&
        base.isShotBlocked(state, ranger, to),
    },
    witness: shotAt([-1, 1], obstacles([0, 1])),
  },
  {
    id: 'resource-stops-shot',
    mistake: 'Any terrain that is not empty stops a shot.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.shot-obstacle'],
    steps: {
      blocksShot: (state, ranger, cell) =>
        isResource(state, cell) || base.blocksShot(state, ranger, cell),
    },
    witness: scene(...atTwo, points([2, 1])),
  },
  {
    id: 'beacon-stops-shot',
    mistake: 'The Beacon on the ground counts as an object in the line of fire.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.shot'],
    steps: {
      blocksShot: (state, ranger, cell) =>
        sameCell(cell, state.beacon.position) || base.blocksShot(state, ranger, cell),
    },
    witness: scene(...atTwo, beaconAt([2, 1])),
  },
  {
    id: 'shot-range-four',
    mistake: 'The range counts the cells between Ranger and target, so it is one too long.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.shot-range'],
    parameters: { shotRange: 4 },
    witness: shotAt([5, 1]),
  },
  {
    id: 'shot-range-two',
    mistake: 'The upper end of the range is left out.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.shot-range'],
    parameters: { shotRange: 2 },
    witness: scene(...atThree),
  },
  {
    id: 'no-point-blank-shot',
    mistake: 'A shot at the next cell misses.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.shot-range'],
    steps: {
      isInRange: (state, from, to) => distance(from, to) > 1 && base.isInRange(state, from, to),
    },
    witness: shotAt([2, 1]),
  },
  {
    id: 'diagonal-shots-too-early',
    mistake: 'Rangers fire along diagonals, as they do in later editions.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.shot-line'],
    parameters: { diagonalShots: true },
    witness: shotAt([2, 2]),
  },
  {
    id: 'knight-move-shot',
    mistake: 'Any cell within three steps can be shot at, on a line or not.',
    claims: ['0.14', 'combat'],
    breaks: ['combat.shot-line'],
    steps: {
      isInRange: (state, from, to) => distance(from, to) === 3 || base.isInRange(state, from, to),
    },
    witness: shotAt([3, 2]),
  },
  {
    id: 'diagonal-range-in-manhattan',
    mistake: 'A diagonal step counts as two toward the range.',
    claims: ['0.14', 'combat'],
    breaks: ['combat.shot-range'],
    steps: {
      isInRange: (state, from, to) => distance(from, to) <= 3 && base.isInRange(state, from, to),
    },
    witness: shotAt([3, 3]),
  },
  {
    id: 'shot-needs-sight',
    mistake: 'A shot misses a cell that is beyond the vision of all its side.',
    claims: ['0.14', 'combat'],
    breaks: ['combat.shot-line'],
    steps: {
      isShotBlocked: (state, ranger, to) =>
        base.isShotBlocked(state, ranger, to) ||
        ![...state.entities.values()].some(
          (each) =>
            each.owner === ranger.owner &&
            distance(each.position, to) <= base.visionRadius(state, each),
        ),
    },
    witness: shotAt([4, 4]),
  },
  {
    id: 'corner-stops-diagonal-shot',
    mistake: 'Shots reuse the line of sight, so an obstacle beside a diagonal stops them.',
    claims: ['0.14', 'combat'],
    breaks: ['combat.shot-obstacle'],
    steps: {
      isShotBlocked: (state, ranger, to) => !base.hasLineOfSight(state, ranger.position, to),
    },
    witness: shotAt([2, 2], obstacles([2, 1])),
  },
  {
    id: 'bodies-still-stop-shots',
    mistake: 'Units and Cores stop shots, as they did in the first edition.',
    claims: ['0.14', 'combat'],
    breaks: ['combat.shot-bodies'],
    parameters: { piercingShots: false },
    witness: scene(...atTwo, red.core([2, 1])),
  },
];
