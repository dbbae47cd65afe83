import {
  defaultSteps as base,
  isObstacle,
  occupantsAt,
  openTile,
  sameCell,
  type State,
  type Steps,
  tileAt,
} from '@rulewright/engine-arena-hero';
import type { Cell, Input } from '@rulewright/spec-arena-hero/messages';
import type { Recipe } from './fault.js';
import { runBefore } from './rewiring.js';
import {
  atTick,
  harvest,
  migrating,
  obstacles,
  type Part,
  pile,
  points,
  red,
  scene,
} from './scene.js';

const claims = ['0.14', 'economy', 'refill'] as const;
const refillTick = atTick(100);

/** A row of points in one chunk, clear of its edges. */
function stocked([x, y]: Cell, count: number): Part {
  return points(...Array.from({ length: count }, (_, n): Cell => [32 * x + 1 + n, 32 * y + 5]));
}

/** A Worker that uses up the nth point of such a row. */
function picker([x, y]: Cell, n = 0): Part {
  return red.worker([32 * x + 1 + n, 32 * y + 5], harvest);
}

/** A chunk at its quota that loses one point in a refill Tick. */
function oneShort(chunk: Cell, quota: number, ...rest: Part[]): Input {
  return scene(refillTick, stocked(chunk, quota), picker(chunk), ...rest);
}

function quotaBy(formula: (x: number, y: number) => number): Partial<Steps> {
  const fromOrigin = (index: number): number => (index < 0 ? -index - 1 : index);
  return { chunkQuota: (_state, [x, y]) => formula(fromOrigin(x), fromOrigin(y)) };
}

/** Fills a chunk in reading order, and also takes the cells that `overlooked` accepts. */
function fillRows(overlooked: (state: State, cell: Cell) => boolean): Partial<Steps> {
  return {
    refillChunk(state, [x, y], missing) {
      for (let index = 0, left = missing; index < 1024 && left > 0; index++) {
        const cell: Cell = [32 * x + (index % 32), 32 * y + Math.floor(index / 32)];
        if (!base.isRefillCell(state, cell) && !overlooked(state, cell)) continue;
        openTile(state, cell).point = true;
        left -= 1;
      }
    },
  };
}

/** Mistakes about new natural points. */
export const refill: Recipe[] = [
  {
    id: 'never-refills',
    mistake: 'Points that are used up never come back.',
    claims,
    breaks: ['refill.quota'],
    steps: { isRefillTick: () => false },
    witness: oneShort([0, 0], 16),
  },
  {
    id: 'refills-every-tick',
    mistake: 'A refill ends every Tick.',
    claims,
    breaks: ['refill.period'],
    parameters: { refillPeriod: 1 },
    witness: scene(stocked([0, 0], 1)),
  },
  {
    id: 'refill-by-next-tick',
    mistake: 'The period is tested on the Tick after it has been advanced.',
    claims,
    breaks: ['refill.period', 'refill.quota'],
    steps: { isRefillTick: (state) => state.tick % 4 === 3 },
    witness: scene(atTick(103), stocked([0, 0], 1)),
  },
  {
    id: 'refill-before-harvest',
    mistake: "The refill comes too early to replace this Tick's harvest.",
    claims,
    breaks: ['refill.quota'],
    steps: runBefore('refillResources', 'resolveHarvests'),
    witness: oneShort([0, 0], 16),
  },
  {
    id: 'refill-adds-one-point',
    mistake: 'A refill adds one point to a chunk, however many are missing.',
    claims,
    breaks: ['refill.quota'],
    steps: {
      refillChunk: (state, chunk, missing) => base.refillChunk(state, chunk, Math.min(1, missing)),
    },
    witness: oneShort([0, 0], 16, picker([0, 0], 1)),
  },
  {
    id: 'refill-moves-old-points',
    mistake: 'A refill lays out all the points of a chunk afresh.',
    claims,
    breaks: ['refill.period'],
    steps: {
      refillChunk(state, chunk) {
        for (const tile of state.tiles.values())
          if (sameCell(base.chunkOf(state, tile.position), chunk)) tile.point = false;
        base.refillChunk(state, chunk, base.chunkQuota(state, chunk));
      },
    },
    witness: scene(refillTick, stocked([0, 0], 1)),
  },
  {
    id: 'piles-count-toward-quota',
    mistake: "A pile takes the place of a point in its chunk's quota.",
    claims,
    breaks: ['refill.quota'],
    steps: {
      refillChunk(state, chunk, missing) {
        const piles = state.tiles
          .values()
          .filter((tile) => tile.pile > 0 && sameCell(base.chunkOf(state, tile.position), chunk));
        base.refillChunk(state, chunk, missing - piles.length);
      },
    },
    witness: oneShort([0, 0], 16, pile([9, 9], 1)),
  },
  {
    id: 'negative-chunks-a-ring-out',
    mistake: 'The ring is the sum of the absolute chunk coordinates.',
    claims,
    breaks: ['refill.quota'],
    steps: { chunkQuota: (state, [x, y]) => base.chunkQuota(state, [Math.abs(x), Math.abs(y)]) },
    witness: oneShort([-1, 0], 16),
  },
  {
    id: 'chunk-index-truncates',
    mistake: 'Division rounds toward zero, so negative cells count for the wrong chunk.',
    claims,
    breaks: ['refill.quota'],
    steps: { chunkOf: (_state, [x, y]) => [Math.trunc(x / 32), Math.trunc(y / 32)] },
    witness: scene(refillTick, stocked([-1, 0], 16), stocked([-2, 0], 1)),
  },
  {
    id: 'square-rings',
    mistake: 'The ring is the larger of the two chunk coordinates, not their sum.',
    claims,
    breaks: ['refill.quota'],
    steps: quotaBy((x, y) => Math.max(2, Math.floor(128 / (8 + Math.max(x, y))))),
    witness: scene(refillTick, stocked([1, 1], 12)),
  },
  {
    id: 'quota-rounds-to-nearest',
    mistake: 'The quota is rounded to the nearest whole number.',
    claims,
    breaks: ['refill.quota'],
    steps: quotaBy((x, y) => Math.max(2, Math.round(128 / (8 + x + y)))),
    witness: scene(refillTick, stocked([3, 0], 11)),
  },
  {
    id: 'quota-has-no-floor',
    mistake: 'The quota of a far chunk drops below 2.',
    claims,
    breaks: ['refill.quota'],
    steps: quotaBy((x, y) => Math.floor(128 / (8 + x + y))),
    witness: oneShort([57, 0], 2),
  },
  {
    id: 'refill-on-origin',
    mistake: 'A new point may land on `[0, 0]`.',
    claims,
    breaks: ['refill.cell'],
    steps: fillRows((_state, cell) => sameCell(cell, [0, 0])),
    witness: scene(refillTick, stocked([0, 0], 15)),
  },
  {
    id: 'refill-on-obstacle',
    mistake: 'A new point may land on an obstacle.',
    claims,
    breaks: ['refill.cell'],
    steps: fillRows(isObstacle),
    witness: scene(refillTick, stocked([1, 0], 13), obstacles([32, 0])),
  },
  {
    id: 'refill-under-core',
    mistake: 'A new point may land under a Core.',
    claims,
    breaks: ['refill.cell'],
    steps: fillRows(
      (state, cell) =>
        !sameCell(cell, [0, 0]) && occupantsAt(state, cell).some(({ kind }) => kind === 'CORE'),
    ),
    witness: scene(refillTick, stocked([1, 0], 13), red.core([32, 0])),
  },
  {
    id: 'refill-on-existing-point',
    mistake: 'A new point may land on an old one, which leaves the chunk short.',
    claims,
    breaks: ['refill.quota'],
    steps: fillRows((state, cell) => tileAt(state, cell)?.point === true),
    witness: oneShort([1, 0], 13, points([32, 0])),
  },
  {
    id: 'covered-point-is-not-counted',
    mistake:
      'A point with a Unit on it is missed when a chunk is counted, so the refill goes beyond the quota.',
    claims: ['0.2', 'economy', 'refill'],
    breaks: ['refill.quota'],
    steps: {
      refillChunk(state, chunk, missing) {
        const covered = state.tiles
          .values()
          .filter(({ point, occupants }) => point && occupants.length > 0)
          .filter(({ position }) => sameCell(state.steps.chunkOf(state, position), chunk));
        base.refillChunk(state, chunk, missing + covered.length);
      },
    },
    // The quota of this far chunk is 2.
    witness: scene(atTick(100), points([1121, 1], [1122, 1]), red.worker([1121, 1])),
  },
  {
    id: 'refill-under-arriving-core',
    mistake:
      'A refill avoids the cells on which Cores began the Tick, so a point may land under one that has just arrived.',
    claims: [...claims, 'movement', 'migration'],
    breaks: ['refill.cell'],
    steps: {
      isRefillCell(state, cell) {
        const { objects } = state.input.world;
        if (objects.some(({ kind, position }) => kind === 'CORE' && sameCell(position, cell)))
          return false;
        const tile = tileAt(state, cell);
        const hasCore = tile?.occupants.some(({ kind }) => kind === 'CORE') ?? false;
        return hasCore ? !tile?.point && !sameCell(cell, [0, 0]) : base.isRefillCell(state, cell);
      },
    },
    // The Core arrives on the first cell that this chunk tries in this Tick.
    witness: scene(refillTick, points([1024, 1024]), red.core([1034, 1036], migrating('RIGHT', 3))),
  },
];
