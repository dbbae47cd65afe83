import {
  defaultSteps as base,
  occupantsAt,
  sameCell,
  type Steps,
} from '@rulewright/engine-arena-hero';
import type { Cell, Input } from '@rulewright/spec-arena-hero/messages';
import type { Recipe } from './fault.js';
import { atTick, blue, nth, obstacles, red, scene, shoot, sweep, type Part } from './scene.js';

const claims = ['0.1', 'combat'] as const;

/** Sweeps find their targets through a cell key that two cells can share. */
function sweepByKey(key: (cell: Cell) => number | string): Partial<Steps> {
  return {
    sweepTargets: (state, vanguard, cell) =>
      [...state.entities.values()].filter(
        (each) => each.owner !== vanguard.owner && key(each.position) === key(cell),
      ),
  };
}

/** Shots find their targets through a form of the id that two ids can share. */
function shootByKey(key: (id: string) => number | string): Partial<Steps> {
  return {
    shotTarget: (state, ranger, { expected_cell, target_id = '' }) =>
      base.sweepTargets(state, ranger, expected_cell).find(({ id }) => key(id) === key(target_id)),
  };
}

/** The range of a shot is measured on coordinates that have lost something. */
function rangeThrough(lossy: (coordinate: number) => number): Partial<Steps> {
  const convert = ([x, y]: Cell): Cell => [lossy(x), lossy(y)];
  return {
    isInRange: (state, from, to) =>
      base.isInRange(state, from, to) && base.isInRange(state, convert(from), convert(to)),
  };
}

function shotBetween(from: Cell, to: Cell, ...rest: Part[]): Input {
  return scene(red.ranger(from, shoot(to, nth(2))), blue.core(to), ...rest);
}

function shotAtTwin(id: string): Input {
  return scene(red.ranger([1, 1], shoot([2, 1], id)), blue.core([2, 1]));
}

/** Mistakes in how coordinates, Ticks and ids are held. */
export const numbers: Recipe[] = [
  {
    id: 'coordinates-in-32-bits',
    mistake: 'Positions are stored in 32 bits, and wrap.',
    claims,
    breaks: ['world.untouched'],
    steps: {
      writeWorld(state) {
        const world = base.writeWorld(state);
        for (const each of world.objects)
          each.position = [each.position[0] | 0, each.position[1] | 0];
        return world;
      },
    },
    witness: scene(red.core([2 ** 31, 1])),
  },
  {
    id: 'coordinates-in-15-digits',
    mistake: 'Positions are printed with 15 significant digits.',
    claims,
    breaks: ['world.untouched'],
    steps: {
      writeWorld(state) {
        const world = base.writeWorld(state);
        const print = (value: number): number => Number(value.toPrecision(15));
        for (const each of world.objects)
          each.position = [print(each.position[0]), print(each.position[1])];
        return world;
      },
    },
    witness: scene(red.core([10 ** 15 + 1, 1])),
  },
  {
    id: 'tick-in-32-bits',
    mistake: 'The next Tick is worked out in 32 bits, and wraps.',
    claims,
    breaks: ['world.tick'],
    steps: { writeWorld: (state) => ({ ...base.writeWorld(state), tick: (state.tick + 1) | 0 }) },
    witness: scene(atTick(2 ** 31 - 1)),
  },
  {
    id: 'tick-not-advanced',
    mistake: 'The answer repeats the Tick of the request.',
    claims,
    breaks: ['world.tick'],
    steps: { writeWorld: (state) => ({ ...base.writeWorld(state), tick: state.tick }) },
    witness: scene(),
  },
  {
    id: 'event-tick-in-32-bits',
    mistake: 'The Tick of an event is an unsigned 32-bit number.',
    claims: [...claims, 'events'],
    breaks: ['events.tick'],
    steps: {
      writeEvents: (state, player) =>
        base.writeEvents({ ...state, tick: state.tick >>> 0 }, player),
    },
    witness: scene(atTick(2 ** 32 + 1), red.vanguard([1, 1], sweep('RIGHT'))),
  },
  {
    id: 'cell-key-in-16-bit-halves',
    mistake: 'A cell is packed into 32 bits, so cells 65536 apart are one.',
    claims,
    breaks: ['combat.sweep'],
    steps: sweepByKey(([x, y]) => (x << 16) | (y & 0xffff)),
    witness: scene(red.vanguard([1, 1], sweep('RIGHT')), blue.core([65538, 1])),
  },
  {
    id: 'cell-key-sign-extends',
    mistake: 'A cell is packed without masking y, so a negative y wipes out x.',
    claims,
    breaks: ['combat.sweep'],
    steps: sweepByKey(([x, y]) => String((BigInt(x) << 64n) | BigInt(y))),
    witness: scene(red.vanguard([1, -1], sweep('RIGHT')), blue.core([3, -1])),
  },
  {
    id: 'cell-key-in-a-double',
    mistake: 'A cell is packed into one double, which loses y when x is large.',
    claims,
    breaks: ['combat.sweep'],
    steps: sweepByKey(([x, y]) => x * 2 ** 32 + y),
    witness: scene(red.vanguard([2 ** 30, 1], sweep('DOWN')), blue.core([2 ** 30, 3])),
  },
  {
    id: 'cell-key-without-separator',
    mistake: 'A cell is keyed by its digits, so [1, 12] and [11, 2] are one.',
    claims,
    breaks: ['combat.sweep'],
    steps: sweepByKey(([x, y]) => `${x}${y}`),
    witness: scene(red.vanguard([1, 11], sweep('DOWN')), blue.core([11, 2])),
  },
  {
    id: 'range-in-single-precision',
    mistake: 'Range is measured with vectors of 32-bit floats.',
    claims,
    breaks: ['combat.shot-range', 'combat.shot'],
    steps: rangeThrough(Math.fround),
    witness: shotBetween([2 ** 25, 1], [2 ** 25 + 1, 1]),
  },
  {
    id: 'range-drops-signs',
    mistake: 'Signs are dropped before the subtraction, so some shots across an axis miss.',
    claims,
    breaks: ['combat.shot-range', 'combat.shot'],
    steps: rangeThrough(Math.abs),
    witness: shotBetween([-1, 1], [1, 1]),
  },
  {
    id: 'zero-coordinate-is-missing',
    mistake: 'A coordinate of 0 in `expected_cell` is taken for an absent one.',
    claims,
    breaks: ['combat.shot'],
    steps: {
      shotTarget: (state, ranger, action) =>
        action.expected_cell.includes(0) ? undefined : base.shotTarget(state, ranger, action),
    },
    witness: shotBetween([1, 1], [0, 1]),
  },
  {
    id: 'negative-obstacles-not-found',
    mistake: 'A negative remainder misses the terrain array, so such cells read as empty.',
    claims,
    breaks: ['combat.shot-obstacle'],
    steps: {
      blocksShot: (state, ranger, cell) =>
        cell.some((each) => each % 32 < 0)
          ? occupantsAt(state, cell).length > 0
          : base.blocksShot(state, ranger, cell),
    },
    witness: shotBetween([1, -1], [3, -1], obstacles([2, -1])),
  },
  {
    id: 'sweep-stays-in-chunk',
    mistake: 'A Vanguard looks for targets in its own chunk only.',
    claims,
    breaks: ['combat.sweep'],
    steps: {
      sweepTargets: (state, vanguard, cell) =>
        sameCell(base.chunkOf(state, vanguard.position), base.chunkOf(state, cell))
          ? base.sweepTargets(state, vanguard, cell)
          : [],
    },
    witness: scene(red.vanguard([31, 1], sweep('RIGHT')), blue.core([32, 1])),
  },
  {
    id: 'ids-compared-by-prefix',
    mistake: 'A target is recognised by the first eight digits of its id.',
    claims,
    breaks: ['combat.shot-target'],
    steps: shootByKey((id) => id.slice(0, 8)),
    witness: shotAtTwin('00000002-ffff-4000-8000-000000000002'),
  },
  {
    id: 'ids-compared-by-suffix',
    mistake: 'A target is recognised by the low 64 bits of its id.',
    claims,
    breaks: ['combat.shot-target'],
    steps: shootByKey((id) => id.slice(19)),
    witness: shotAtTwin('ffffffff-0000-4000-8000-000000000002'),
  },
  {
    id: 'ids-compared-as-numbers',
    mistake: 'Ids are parsed into doubles, which lose their last digits.',
    claims,
    breaks: ['combat.shot-target'],
    steps: shootByKey((id) => parseInt(id.replaceAll('-', ''), 16)),
    witness: shotAtTwin('00000002-0000-4000-8000-000000000003'),
  },
  {
    id: 'owners-compared-by-prefix',
    mistake: 'Players whose ids begin with the same eight digits count as one side.',
    claims,
    breaks: ['combat.sweep', 'combat.shot'],
    steps: {
      mayHurt: (_state, attacker, target) =>
        attacker.owner.id.slice(0, 8) !== target.owner.id.slice(0, 8),
    },
    witness: scene(red.vanguard([1, 1], sweep('RIGHT')), blue.core([2, 1])),
  },
];
